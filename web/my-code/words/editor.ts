import type { Translated } from "../../words/language.ts";

const en = {
  yourCode: "Your code",
  language: "Language",
  staysHere: "Your code stays in this browser.",
  run: "Run on this grid",
  runEach: (count: number) => `Run on these ${count} grids`,
  find: "Find my bug",
  stop: "Stop",
  keys: "Ctrl+Enter finds the bug. Esc, then Tab, leaves the editor.",

  reads: "It reads an input like this:",
  prints: "and prints:",
  pasteHere: "Write your solution here, or paste it just as you would submit it.",
  needsCode: "There is no code yet. Write or paste your solution first.",
  trySample: "Try a wrong program",
  trySampleOf: (problem: string) => `Try a wrong program (${problem})`,
  useSkeleton: "Start from this skeleton",
  openFile: "Open a file",
  bringFrom: (place: string) => `Bring my code from ${place}`,

  fromLink: "This code came with the link. It runs only when you press a button.",
  fromSample: "This program passes the samples, but it has a bug.",
  backToOwn: "Back to my code",
  hasCodeIn: (language: string) => `You have ${language} code for this problem.`,
  takenFor: (language: string) => `Opened as ${language}.`,
  itIs: (language: string) => `Open it as ${language} instead`,
  savedCode: (count: number) => `Other saved code for this problem (${count})`,
  version: (language: string, lines: number) =>
    `${language}, ${lines} ${lines === 1 ? "line" : "lines"}`,
  delete: (version: string) => `Delete: ${version}`,
  reallyDelete: (version: string) => `Delete this code (${version})? It cannot be brought back.`,
  earlierKept: "Your earlier code is kept.",
  bringBack: (kept: number): string =>
    kept > 1 ? `Bring it back (${kept} versions, in turn)` : "Bring it back",
  hasGrid: "There is a grid in this code.",
  openGrid: "Open it on the board",
  namesOther: (problem: string) => `This code has the function that ${problem} calls.`,
  switchTo: (problem: string) => `Switch to ${problem}`,
  unsaved: "The browser would not save your code. Copy it before you close this page.",
  tooLong: "That is too long to be a solution, so it was not opened.",

  introTitle: "Wrong answer, and no idea why?",
  intro:
    "Find my bug runs your solution on well over a hundred grids, and shows you a small one that it gets wrong.",
  firstUse: (language: string, size: string) =>
    `The first run downloads ${language} (${size}) from this site.`,
  copyCommand: "Copy the command",

  downloading: (language: string) => `Downloading ${language}…`,
  downloaded: (loaded: string, total: string) => `${loaded} of ${total}. This happens only once.`,
  starting: (language: string) => `Starting ${language}…`,
  compilingTakes: "This can take some seconds, once for each edit.",
  running: "Running…",
  stuck: "A run is taking long. Seeing whether it ends…",
  shrinking: "Found a grid that fails. Making it smaller…",
  diagnosing: "Comparing with the classic mistakes…",
  onOwnGrid: (size: string) => `On a test grid of ${size}, not the one below`,
  noneFailed: (count: number) => `Passed ${count} grids so far`,
  tryingLargest:
    "No small grid fails. Now trying larger ones, up to the judge's largest. You can stop at any time.",
};

const ko: typeof en = {
  yourCode: "내 코드",
  language: "언어",
  staysHere: "코드는 브라우저 밖으로 나가지 않습니다.",
  run: "현재 격자로 실행",
  runEach: (count) => `격자 ${count}개로 실행`,
  find: "반례 찾기",
  stop: "중지",
  keys: "Ctrl+Enter로 반례를 찾습니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",

  reads: "예제 입력:",
  prints: "예제 출력:",
  pasteHere: "여기에 코드를 작성하거나, 제출할 코드를 그대로 붙여넣으세요.",
  needsCode: "아직 코드가 없습니다. 먼저 코드를 작성하거나 붙여넣으세요.",
  trySample: "틀린 코드로 체험하기",
  trySampleOf: (problem) => `틀린 코드로 체험하기 (${problem})`,
  useSkeleton: "기본 코드로 시작",
  openFile: "파일 열기",
  bringFrom: (place) => `${place}에 쓴 코드 가져오기`,

  fromLink: "링크로 받은 코드입니다. 버튼을 누르기 전에는 실행되지 않습니다.",
  fromSample: "예제는 모두 통과하지만 버그가 있는 코드입니다.",
  backToOwn: "내 코드로 돌아가기",
  hasCodeIn: (language) => `이 문제에 작성해 둔 ${language} 코드가 있습니다.`,
  takenFor: (language) => `${language} 코드로 열었습니다.`,
  itIs: (language) => `${language} 코드로 다시 열기`,
  savedCode: (count) => `이 문제에 저장된 다른 코드 (${count}개)`,
  version: (language, lines) => `${language}, ${lines}줄`,
  delete: (version) => `삭제: ${version}`,
  reallyDelete: (version) => `이 코드(${version})를 삭제할까요? 삭제하면 되돌릴 수 없습니다.`,
  earlierKept: "이전 코드는 보관되어 있습니다.",
  bringBack: (kept) => (kept > 1 ? `되돌리기 (${kept}개를 차례로)` : "되돌리기"),
  hasGrid: "코드 안에 격자가 있습니다.",
  openGrid: "격자 열기",
  namesOther: (problem) => `${problem}에서 호출하는 함수가 들어 있습니다.`,
  switchTo: (problem) => `${problem} 문제로 바꾸기`,
  unsaved: "브라우저에 코드를 저장하지 못했습니다. 페이지를 닫기 전에 복사해 두세요.",
  tooLong: "풀이 코드로 보기에는 너무 길어서 열지 않았습니다.",

  introTitle: "예제는 맞는데 왜 틀렸을까요?",
  intro:
    "‘반례 찾기’를 누르면 100개가 넘는 격자로 코드를 실행해 보고, 답이 틀리는 작은 격자를 찾아 줍니다.",
  firstUse: (language, size) =>
    `처음 실행할 때 이 사이트에서 ${language} 실행 환경(${size})을 내려받습니다.`,
  copyCommand: "명령어 복사",

  downloading: (language) => `${language} 내려받는 중…`,
  downloaded: (loaded, total) => `${total} 중 ${loaded}. 처음 한 번만 받습니다.`,
  starting: (language) => `${language} 준비 중…`,
  compilingTakes: "코드를 고칠 때마다 다시 컴파일하며, 몇 초쯤 걸릴 수 있습니다.",
  running: "실행 중…",
  stuck: "실행이 오래 걸립니다. 끝나는지 확인하는 중…",
  shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
  diagnosing: "자주 하는 실수와 비교하는 중…",
  onOwnGrid: (size) => `아래 격자가 아닌 ${size} 테스트 격자에서 확인 중`,
  noneFailed: (count) => `지금까지 격자 ${count}개 통과`,
  tryingLargest:
    "작은 격자에서는 반례를 찾지 못했습니다. 이제 최대 크기까지 키워 가며 넣어 봅니다. 언제든 중지해도 됩니다.",
};

export const editorWords: Translated<typeof en> = { en, ko };
