// What a check says, on the page and in the command.
import type { Translated } from "../../words/language.ts";
import type { Progress, Slip, Verdict } from "../check/result.ts";
import { aGrid, bold, code, type Phrase, say } from "./phrase.ts";

const grids = (count: number): string => (count === 1 ? "1 grid" : `${count} grids`);

const en = {
  stage: {
    compile: "Compiling",
    previous: "Trying the last failure",
    samples: "Trying the samples",
    edges: "Trying the edge cases",
    gallery: "Trying the grids of classic mistakes",
    seeded: "Trying generated grids",
    rules: "Trying each rule",
    several: "Trying several cases in one run",
    middle: "Trying larger grids",
    largest: "Trying the largest sizes",
    timing: "Measuring its speed",
    diagnosing: "Looking for the cause",
    stuck: "Seeing whether a long run ends",
    shrinking: "Shrinking a grid that fails",
  } satisfies Record<Progress["stage"] | "compile", string>,

  verdict: {
    passed: "Right answer",
    "wrong-answer": "Wrong answer",
    crash: "Crash",
    "time-out": "Out of time",
    "endless-output": "Endless output",
    inconclusive: "Could not tell",
  } satisfies Record<Verdict, string>,
  /** A verdict and where it was given, in the order of the language. */
  heading: <Title>(verdict: Title, where: string) => [verdict, " ", where],
  onGrid: (size: string) => `on ${aGrid(size)}`,
  onCases: (count: number) => `on an input of ${count} cases`,
  onCaseOf: (number: number, count: number) => `on grid ${number} of ${count}`,
  padded: (count: number, empty: number) =>
    `The judge always gives ${count} grids, so the input began with ${empty === 1 ? "an empty one" : `${empty} empty ones`}.`,
  onThisGrid: "on this grid",
  onCase: (number: number) => `on case ${number}`,
  rightOn: (right: number, count: number) => `Right on ${right} of ${count} grids`,

  prints: (actual: string, expected: string): Phrase =>
    say`Your program prints ${bold(actual)}; the answer is ${bold(expected)}.`,
  returns: (actual: string, expected: string): Phrase =>
    say`Your function returns ${bold(actual)}; the answer is ${bold(expected)}.`,
  printsNothing: "Your program gives no answer at all.",
  printsOther: "Your output is not the expected one.",
  printsRight: (actual: string): Phrase => say`Your program answers ${bold(actual)}.`,
  rightAlone: "Each case is right when it is the only one in the input.",
  oneGridOnly: "Find my bug tries many more.",
  unlikeJudge: "The judge never gives a grid like this one, so a right program may get it wrong.",
  noAnswerIn: (seconds: string) => `It had not finished after ${seconds} s.`,
  answerIs: (expected: string): Phrase => say`The answer is ${bold(expected)}.`,
  listingTook: (seconds: string) => `A right solution takes ${seconds} s in this browser.`,
  transposedTook: (seconds: string) =>
    `With rows and columns swapped, the same grid took it ${seconds} s. A right solution takes about as long on both, and a search for each column does not.`,
  floods: "It kept printing until it was stopped.",
  passedFirst: (count: number) => `It passed ${grids(count)} first.`,
  stillFails: "The last failing grid still fails.",
  failsSample: (number: string) => `It first failed on the judge's sample ${number}.`,
  notMinimal: "Shrinking was cut short, so a smaller grid may fail too.",
  changed: "You have changed the code since. Press Find my bug to check it again.",

  input: "Input",
  expected: "Expected",
  actual: "Yours",
  printed: "Printed",
  stderr: "Error output",
  copyInput: "Copy input",
  showGrid: "Show this grid",
  caseNumber: (number: number) => `Case ${number}`,

  passed: (count: number) => `Passed all ${grids(count)}`,
  passedSome: (count: number) => `Passed ${grids(count)}`,
  stopped: "Stopped",
  stoppedEarly: (count: number) => `Nothing failed among the ${grids(count)} tried so far.`,
  stoppedAtLargest: "You stopped it before it had tried all of the largest sizes.",
  tried:
    "It was tried on the judge's samples, on edge cases, on the grids that catch classic mistakes, and on random grids.",
  triedLargest: "The judge's largest sizes passed too.",
  passedSlowly: (count: number) => `Right on ${grids(count)}, but slow`,
  slowest: (seconds: string, size: string) => `The slowest run took ${seconds} s, on ${size}.`,
  listingNeeds: (seconds: string) => `A right solution needs ${seconds} s here.`,
  onSmaller: (seconds: string, size: string) => `The same shape at ${size} took ${seconds} s.`,
  slowerThanListing: "A judge may refuse a program that is this much slower.",
  growsFast: "Its time grows much faster than the grid, so a judge may refuse it.",
  evidence:
    "That is evidence, not proof: the judge has other grids, and its own limits on time and memory.",
  tryOthers: "Try other random grids",
  skipped: (count: number) =>
    `${count === 1 ? "1 input" : `${count} inputs`} could not be judged here, which says nothing for or against your program.`,
  noneFailed: "Nothing failed.",
  standIns: (size: string) => `It passed the same shapes at the sizes that fit, up to ${size}.`,
  useCommand: "Your own computer has no such limit. Save the code there, and run:",
  noisy: "It writes a great deal to standard error. Judges ignore that, but it takes time.",

  alsoFails: (size: string) => `It also fails on ${aGrid(size)}, perhaps for another reason.`,
  runOnIt: "Run on that grid",
  outOfRange: ({ line, message }: { line?: number; message: string }): Phrase =>
    say`On this grid, ${line ? `line ${line}` : "it"} uses an index outside its array: ${code(message)}`,
  slip(slip: Slip): Phrase {
    switch (slip.kind) {
      case "spacing":
        return say`The values are right, but not their spaces or line breaks.`;
      case "debug-output":
        return say`The right answer is there, among other text. Remove the prints that you added for debugging.`;
      case "kept-state":
        return say`Each case is right alone, but not after the one before. Something is not reset between cases: look at your global variables.`;
      case "local-file":
        return say`Line ${slip.line} uses the file ${code(slip.name)}, which the judge does not have. Read standard input instead.`;
      case "python-2":
        return say`${code(slip.name)} on line ${slip.line} is Python 2, and this runs Python 3.`;
      case "fence":
        return say`Line ${slip.line} is a Markdown fence, which came along with the code. Remove the fences, and any text outside them.`;
      case "line-numbers":
        return say`Line numbers came along with the code. Remove them, or copy the code again without them.`;
      case "function-name": {
        const { name, inClass, missing, near } = slip;
        const called = inClass
          ? say`the method ${code(name)} of ${code("class Solution")}`
          : say`the function ${code(name)}`;
        const yours = near ? say` Yours is spelt ${code(near)}.` : "";
        return say`This judge calls ${called}, and your code has nothing named ${code(missing)}.${yours}`;
      }
    }
  },
};

const ko: typeof en = {
  stage: {
    compile: "컴파일 중",
    previous: "이전 반례 확인 중",
    samples: "예제 확인 중",
    edges: "엣지 케이스 확인 중",
    gallery: "자주 하는 실수의 반례 확인 중",
    seeded: "무작위 격자 확인 중",
    rules: "문제의 규칙을 하나씩 확인 중",
    several: "여러 케이스를 이어서 확인 중",
    middle: "더 큰 격자 확인 중",
    largest: "최대 크기 확인 중",
    timing: "실행 시간 재는 중",
    diagnosing: "원인 찾는 중",
    stuck: "오래 걸리는 실행이 끝나는지 확인 중",
    shrinking: "반례 줄이는 중",
  },

  verdict: {
    passed: "맞았습니다",
    "wrong-answer": "틀렸습니다",
    crash: "런타임 에러",
    "time-out": "시간 초과",
    "endless-output": "출력 초과",
    inconclusive: "판정 불가",
  },
  heading: (verdict, where) => [where, " ", verdict],
  onGrid: (size) => `${size} 격자에서`,
  onCases: (count) => `테스트 케이스 ${count}개짜리 입력에서`,
  onCaseOf: (number, count) => `격자 ${count}개 중 ${number}번째에서`,
  padded: (count, empty) =>
    `채점 서버는 항상 격자 ${count}개를 주므로, 앞에 빈 격자 ${empty}개를 넣어 실행했습니다.`,
  onThisGrid: "현재 격자에서",
  onCase: (number) => `${number}번 격자에서`,
  rightOn: (right, count) => `격자 ${count}개 중 ${right}개 정답`,

  prints: (actual, expected) =>
    say`내 코드의 출력은 ${bold(actual)}, 정답은 ${bold(expected)}입니다.`,
  returns: (actual, expected) =>
    say`내 함수의 반환값은 ${bold(actual)}, 정답은 ${bold(expected)}입니다.`,
  printsNothing: "내 코드에서 아무 답도 나오지 않았습니다.",
  printsOther: "내 출력이 정답과 다릅니다.",
  printsRight: (actual) => say`내 코드의 답은 ${bold(actual)}입니다.`,
  rightAlone: "케이스를 하나씩만 넣으면 모두 맞습니다.",
  oneGridOnly: "‘반례 찾기’를 누르면 훨씬 많은 격자로 확인합니다.",
  unlikeJudge: "문제의 조건에 맞지 않는 격자라서, 맞는 코드도 여기서는 틀릴 수 있습니다.",
  noAnswerIn: (seconds) => `${seconds}초가 지나도 끝나지 않았습니다.`,
  answerIs: (expected) => say`정답은 ${bold(expected)}입니다.`,
  listingTook: (seconds) => `정답 코드는 이 브라우저에서 ${seconds}초 걸립니다.`,
  transposedTook: (seconds) =>
    `같은 격자의 행과 열을 맞바꾸면 ${seconds}초 걸립니다. 정답 코드라면 두 경우의 실행 시간이 비슷하지만, 열마다 새로 탐색하면 이렇게 차이가 납니다.`,
  floods: "출력이 끝나지 않아 중단했습니다.",
  passedFirst: (count) => `그 전까지 격자 ${count}개는 통과했습니다.`,
  stillFails: "이전 반례를 아직 통과하지 못합니다.",
  failsSample: (number) => `처음 틀린 입력은 예제 ${number}번입니다.`,
  notMinimal: "반례를 줄이다가 멈췄으므로 더 작은 반례가 있을 수 있습니다.",
  changed: "검사한 뒤에 코드가 바뀌었습니다. ‘반례 찾기’를 눌러 다시 확인하세요.",

  input: "입력",
  expected: "정답",
  actual: "내 출력",
  printed: "출력한 내용",
  stderr: "에러 출력",
  copyInput: "입력 복사",
  showGrid: "이 격자 보기",
  caseNumber: (number) => `${number}번`,

  passed: (count) => `격자 ${count}개 모두 통과`,
  passedSome: (count) => `격자 ${count}개 통과`,
  stopped: "중지했습니다",
  stoppedEarly: (count) => `지금까지 넣어 본 격자 ${count}개에서는 틀리지 않았습니다.`,
  stoppedAtLargest: "최대 크기의 입력을 다 넣어 보기 전에 중지했습니다.",
  tried: "예제, 엣지 케이스, 자주 하는 실수가 드러나는 격자, 무작위 격자를 넣어 봤습니다.",
  triedLargest: "최대 크기의 입력도 통과했습니다.",
  passedSlowly: (count) => `격자 ${count}개 모두 맞지만 느립니다`,
  slowest: (seconds, size) => `${size} 격자에서 ${seconds}초로 가장 오래 걸렸습니다.`,
  listingNeeds: (seconds) => `정답 코드는 여기서 ${seconds}초 걸립니다.`,
  onSmaller: (seconds, size) => `같은 모양의 ${size} 격자에서는 ${seconds}초 걸렸습니다.`,
  slowerThanListing: "이만큼 느리면 채점 서버에서는 시간 초과가 날 수 있습니다.",
  growsFast:
    "격자가 커질수록 실행 시간이 가파르게 늘어나서, 채점 서버에서는 시간 초과가 날 수 있습니다.",
  evidence: "정답이라는 보장은 아닙니다. 채점 서버는 입력도, 시간과 메모리 제한도 여기와 다릅니다.",
  tryOthers: "다른 무작위 격자로 더 찾기",
  skipped: (count) =>
    `입력 ${count}개는 여기서 판정하지 못했습니다. 코드가 틀렸다는 뜻도, 맞았다는 뜻도 아닙니다.`,
  noneFailed: "틀린 격자는 없습니다.",
  standIns: (size) =>
    `같은 모양의 격자를 여기서 실행할 수 있는 크기(최대 ${size})로 줄이면 통과합니다.`,
  useCommand:
    "내 컴퓨터에는 이런 제한이 없습니다. 코드를 파일로 저장하고 아래 명령어를 실행하세요.",
  noisy: "표준 에러로 출력하는 양이 아주 많습니다. 채점에서는 무시되지만 시간이 걸립니다.",

  alsoFails: (size) => `${size} 격자에서도 틀립니다. 원인이 다를 수 있습니다.`,
  runOnIt: "그 격자로 실행",
  outOfRange: ({ line, message }) =>
    say`이 격자에서 ${line ? `${line}번 줄의 ` : ""}인덱스가 배열의 범위를 벗어납니다: ${code(message)}`,
  slip(slip) {
    switch (slip.kind) {
      case "spacing":
        return say`값은 맞지만 공백이나 줄바꿈이 다릅니다.`;
      case "debug-output":
        return say`정답이 다른 내용과 섞여 출력됩니다. 디버깅하려고 넣은 출력을 지우세요.`;
      case "kept-state":
        return say`케이스를 하나씩 넣으면 맞지만 이어서 넣으면 틀립니다. 케이스마다 초기화하지 않은 전역 변수가 있는지 살펴보세요.`;
      case "local-file":
        return say`${slip.line}번 줄에서 쓰는 ${code(slip.name)} 파일은 채점 서버에 없습니다. 표준 입력에서 읽으세요.`;
      case "python-2":
        return say`${slip.line}번 줄에 Python 2 문법(${code(slip.name)})이 있습니다. 여기서는 Python 3로 실행합니다.`;
      case "fence":
        return say`${slip.line}번 줄은 코드와 함께 복사된 마크다운 코드 블록 표시입니다. 앞뒤의 표시와 그 바깥의 글을 지우세요.`;
      case "line-numbers":
        return say`줄 번호가 코드와 함께 복사되었습니다. 줄 번호를 지우거나, 코드만 다시 복사하세요.`;
      case "function-name": {
        const { name, inClass, missing, near } = slip;
        const called = inClass
          ? say`${code("Solution")} 클래스의 ${code(name)} 메서드`
          : say`${code(name)} 함수`;
        const yours = near ? say` 코드에 적힌 이름은 ${code(near)}입니다.` : "";
        return say`이 문제는 ${called}를 호출하는데, 코드에 그런 ${missing === name ? "함수" : "클래스"}가 없습니다.${yours}`;
      }
    }
  },
};

export const verdictWords: Translated<typeof en> = { en, ko };
