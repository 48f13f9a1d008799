// What only the command's report says. The rest is the page's, in `my-code/words`.
import { number, type Translated } from "../../words/language.ts";

const en = {
  seed: (seed: number) => `seed ${seed}`,
  tryMore: "To try more, change --seed or raise --runs.",
  /** The page's words for these speak of the browser. */
  slowMachine: "On this machine, even a plain solution ran out of time.",
  littleMemory: "It needs more memory than it gets here.",
  smallStack: "It seems to need more stack than it gets here, and a judge may give it more.",
  lacks: (name = "something that it needs") => `This machine lacks ${name}.`,

  endedBy: (status: number | string) =>
    `it ${typeof status === "number" ? "exited with status" : "was ended by"} ${status}`,
  line: (line: number) => `line ${line}`,
  anyPath: "any shortest path will do",
  moreLines: (count: number) => `… ${number(count)} more lines`,
  endsAfter: (line: number) => `Its output should end after line ${line}.`,
  differsAt: (line: number, column: number) =>
    `They first differ at line ${line}, column ${column}.`,
  noMistake: "No classic mistake explains its outputs.",
  raiseTimeout: "If the program is only slow on this machine, raise --timeout.",
  badAccess: "The usual causes are an index outside an array, and recursion that goes too deep.",
  remedy: (setting: string) => `See also ${setting}.`,
  seeSolved: (cases: number) => `See ${cases > 1 ? "the last case" : "it"} solved`,
  serveFirst: 'run "gridwave" to serve the playground',
  longLink: "The link to this grid is too long to print.",
  cutShort: "With --json, the input, the outputs and the link are printed whole.",

  notExplained: "The search for the cause could not be finished",
  addFix: "Look for it yourself, or add --fix to see it.",
  above: (line: number) => `above line ${line}`,
};

const ko: typeof en = {
  seed: (seed) => `시드 ${seed}`,
  tryMore: "더 확인하려면 --seed 값을 바꾸거나 --runs 값을 늘리세요.",
  slowMachine: "이 컴퓨터에서는 정답 코드도 시간 안에 끝나지 않았습니다.",
  littleMemory: "이 컴퓨터에서는 메모리가 모자랍니다.",
  smallStack:
    "이 컴퓨터에서는 스택이 모자란 것으로 보입니다. 채점 서버의 스택은 더 클 수 있습니다.",
  lacks: (name) => `실행에 필요한 것이 이 컴퓨터에 없습니다${name ? `: ${name}` : "."}`,

  endedBy: (status) => `종료 ${typeof status === "number" ? "코드" : "원인"} ${status}`,
  line: (line) => `${line}번 줄`,
  anyPath: "최단 경로라면 어느 것이든 정답",
  moreLines: (count) => `… ${number(count)}줄 생략`,
  endsAfter: (line) => `출력이 ${line}번째 줄에서 끝나야 합니다.`,
  differsAt: (line, column) => `${line}번째 줄 ${column}번째 글자에서 처음 달라집니다.`,
  noMistake: "자주 하는 실수 중에는 이 코드와 같은 출력이 나오는 것이 없습니다.",
  raiseTimeout: "이 컴퓨터에서만 느린 것이라면 --timeout 값을 늘리세요.",
  badAccess: "대개 인덱스가 배열의 범위를 벗어났거나 재귀가 너무 깊어진 탓입니다.",
  remedy: (setting) => `${setting} 설정도 살펴보세요.`,
  seeSolved: (cases) => `${cases > 1 ? "마지막 케이스" : "이 격자"}의 풀이 보기`,
  serveFirst: '먼저 "gridwave" 명령어로 플레이그라운드를 여세요',
  longLink: "이 격자의 링크는 너무 길어서 생략합니다.",
  cutShort: "--json 옵션을 붙이면 입력, 출력, 링크를 생략 없이 볼 수 있습니다.",

  notExplained: "원인을 끝까지 찾지 못했습니다",
  addFix: "직접 찾아보거나, --fix 옵션을 붙여 확인하세요.",
  above: (line) => `${line}번 줄 위에`,
};

export const reportWords: Translated<typeof en> = { en, ko };
