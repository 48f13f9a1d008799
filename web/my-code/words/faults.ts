// Plain words for what stops a program. The language's own message is always shown beside them.

import { count, number, type Translated } from "../../words/language.ts";
import type { Crash, Excess, Limitation } from "../check/runner.ts";

/** Messages that beginners meet most. The first that matches is explained. */
const messages = {
  indentation: /IndentationError|TabError/,
  colon: /expected ':'/,
  semicolon: /expected ';'|';' expected/,
  bracket:
    /was never closed|unmatched '|does not match opening|expected '[)}\]]'|extraneous|end of file while parsing/,
  printStatement: /Missing parentheses in call/,
  strayCharacter:
    /(invalid|illegal) (non-printable )?character|Unexpected character|unexpected character/,
  noMain: /undefined symbol: _*main/,
  unknownName:
    /NameError|is not defined|undeclared (identifier|function)|unknown type name|cannot find symbol/,
  unassigned: /UnboundLocalError|before initialization|not have been initialized/,
  declaredTwice: /already been declared|redefinition of|is already defined/,
  inputEnded: /EOFError/,
  notANumber: /invalid literal for int/,
  unpacking: /values to unpack/,
  missingKey: /KeyError/,
  emptyQueue: /pop from (an )?empty/,
  emptySequence: /(max|min)\(\).* empty/,
  undefinedValue:
    /propert(y|ies) .*of undefined|is undefined|undefined is not (an object|iterable)/,
};

type Known = keyof typeof messages;

const en = {
  notBuilt: "Compile error",
  notSubmittable: "This cannot be run as it stands",
  message: "The message",
  syntaxError: "Syntax error",
  onLine: (line: number) => `on line ${line}`,
  goToLine: (line: number) => `Go to line ${line}`,
  unreadable: "The code cannot be understood here. The slip may also be on the line above.",
  known: {
    indentation: "The indentation does not line up. Look for tabs mixed with spaces, too.",
    colon: "A colon is missing.",
    semicolon: "A semicolon is missing.",
    bracket: "The brackets do not match.",
    printStatement: "In Python 3, print needs parentheses.",
    strayCharacter: "There is a character that is not code, such as a curly quote from a web page.",
    noMain: "This judge runs a whole program, so the code needs a main function.",
    unknownName: "A name is used that has no definition or value at that point.",
    unassigned: "A variable is used before it has a value.",
    declaredTwice: "The same name is declared twice.",
    inputEnded: "It tries to read more lines than the input has.",
    notANumber: "It tries to turn text that is not a number into one.",
    unpacking: "The count of variables on the left is not the count of values on the right.",
    missingKey: "It looks up a key that is not there.",
    emptyQueue: "It takes from a queue or a list that is empty.",
    emptySequence: "It asks for the largest or the smallest of nothing.",
    undefinedValue: "It uses a value that is not there. An index outside an array gives undefined.",
  } satisfies Record<Known, string>,
  crash: {
    exception: "It stopped with an error.",
    index: "An index is outside its array.",
    recursion: "The recursion went too deep. A search with a queue has no such limit.",
    memory: "It ran out of memory.",
    "bad-access":
      "It used memory that is not its own. The usual cause is an index outside an array.",
    arithmetic: "An arithmetic operation failed, such as a division by zero.",
    "no-return": "A function reaches its end without returning a value.",
    exit: "It ended with a status other than 0, which judges count as a crash.",
  } satisfies Record<Crash["cause"], string>,
  excess(excess: Excess): string {
    switch (excess.kind) {
      case "depth":
        return `The recursion runs away: it went ${number(excess.depth)} calls deep, where a search of this grid has ${count(excess.states, "state")} at most.`;
      case "memory-limit":
        return `It used at least ${number(excess.megabytes)} MB of memory, and the judge allows ${excess.limit} MB.`;
      case "hoard":
        return "It took about a gigabyte of memory, far more than this grid can need. Look for an array that is too large, or a queue that never stops growing.";
    }
  },
  limitation: {
    stack: () =>
      "It needs a larger stack than a browser has, for deep recursion or for a call with very many arguments.",
    memory: () => "It needs more memory than this browser gives a program.",
    "narrow-long": () =>
      "Here a long has 32 bits, and at most judges 64. Use long long to be safe.",
    "argument-order": () =>
      "A call reads input in several arguments, as in f(read(), read()), and compilers differ in which comes first. Read the values into variables before the call.",
    "missing-module": (name) =>
      `${name ?? "A module that it uses"} is not available in the browser.`,
    unsupported: (name) =>
      `It uses something that cannot run in the browser${name ? `: ${name}` : ""}.`,
    "slow-machine": () => "It ran out of time, but this browser is too slow to call that a fault.",
  } as Record<Limitation["reason"], (name?: string) => string>,
  cannotRun: "Your code cannot run here",
  sandbox: {
    "no-sandbox": () =>
      "This browser would not start the sandbox, and Gridwave never runs code outside it.",
    "no-runtime": (language: string) =>
      `This copy of Gridwave comes without ${language}. The full site has it, and so does a clone after npm start.`,
    download: () => "A download failed. Check your connection and try again, or reload the page.",
    "no-start": (language: string) =>
      `${language} would not start in this browser. Try again, or try a newer browser.`,
  },
  orCommand: "Or save the code on your own computer, and run:",
};

const ko: typeof en = {
  notBuilt: "컴파일 에러",
  notSubmittable: "이대로는 실행할 수 없습니다",
  message: "에러 메시지",
  syntaxError: "문법 에러",
  onLine: (line) => `${line}번 줄에서`,
  goToLine: (line) => `${line}번 줄로 가기`,
  unreadable: "이 부분의 코드를 해석할 수 없습니다. 바로 윗줄에 원인이 있을 수도 있습니다.",
  known: {
    indentation: "들여쓰기가 맞지 않습니다. 탭과 공백이 섞이지 않았는지도 살펴보세요.",
    colon: "콜론(:)이 빠졌습니다.",
    semicolon: "세미콜론(;)이 빠졌습니다.",
    bracket: "괄호의 짝이 맞지 않습니다.",
    printStatement: "Python 3에서는 print에 괄호가 필요합니다.",
    strayCharacter:
      "코드에 쓸 수 없는 문자가 있습니다. 웹에서 복사한 둥근 따옴표 같은 것인지 살펴보세요.",
    noMain: "프로그램 전체를 실행하는 문제라서 main 함수가 있어야 합니다.",
    unknownName: "정의되지 않았거나 아직 값이 없는 이름을 쓰고 있습니다.",
    unassigned: "값을 넣기 전에 변수를 쓰고 있습니다.",
    declaredTwice: "같은 이름을 두 번 선언했습니다.",
    inputEnded: "입력에 있는 것보다 더 많은 줄을 읽으려고 합니다.",
    notANumber: "숫자가 아닌 문자열을 숫자로 바꾸려고 합니다.",
    unpacking: "왼쪽 변수의 개수와 오른쪽 값의 개수가 다릅니다.",
    missingKey: "없는 키를 찾고 있습니다.",
    emptyQueue: "빈 큐나 리스트에서 값을 꺼내려고 합니다.",
    emptySequence: "빈 리스트에서 최댓값이나 최솟값을 구하려고 합니다.",
    undefinedValue:
      "없는 값을 쓰고 있습니다. 인덱스가 배열의 범위를 벗어나면 undefined가 나옵니다.",
  },
  crash: {
    exception: "에러가 나서 멈췄습니다.",
    index: "인덱스가 배열의 범위를 벗어났습니다.",
    recursion: "재귀가 너무 깊어졌습니다. 큐로 탐색하면 이런 제한이 없습니다.",
    memory: "메모리가 부족합니다.",
    "bad-access": "잘못된 메모리에 접근했습니다. 대개 인덱스가 배열의 범위를 벗어난 탓입니다.",
    arithmetic: "0으로 나누기처럼 할 수 없는 연산을 했습니다.",
    "no-return": "함수가 값을 반환하지 않고 끝납니다.",
    exit: "종료 코드가 0이 아닙니다. 채점에서는 런타임 에러로 처리됩니다.",
  },
  excess(excess) {
    switch (excess.kind) {
      case "depth":
        return `재귀가 지나치게 깊어집니다. 이 격자에서 탐색할 상태는 많아야 ${number(excess.states)}개인데, 호출이 ${number(excess.depth)}개나 쌓였습니다.`;
      case "memory-limit":
        return `메모리를 ${number(excess.megabytes)} MB 이상 썼습니다. 이 문제의 메모리 제한은 ${excess.limit} MB입니다.`;
      case "hoard":
        return "메모리를 1 GB쯤 썼습니다. 이 격자에 필요한 양보다 훨씬 많습니다. 너무 큰 배열이나 끝없이 커지는 큐가 있는지 살펴보세요.";
    }
  },
  limitation: {
    stack: () => "재귀가 깊거나 한 번에 넘기는 인자가 아주 많아서, 브라우저의 스택이 모자랍니다.",
    memory: () => "브라우저에서 쓸 수 있는 양보다 많은 메모리가 필요합니다.",
    "narrow-long": () =>
      "long이 여기서는 32비트, 대부분의 채점 서버에서는 64비트입니다. long long을 쓰면 안전합니다.",
    "argument-order": () =>
      "f(read(), read())처럼 여러 인자에서 입력을 읽으면 컴파일러마다 읽는 순서가 다릅니다. 값을 먼저 변수에 읽은 뒤 넘기세요.",
    "missing-module": (name) =>
      `브라우저에서 쓸 수 없는 모듈이 있습니다${name ? `: ${name}` : "."}`,
    unsupported: (name) => `브라우저에서 실행할 수 없는 기능을 씁니다${name ? `: ${name}` : "."}`,
    "slow-machine": () => "시간 안에 끝나지 않았지만, 브라우저가 느린 탓일 수 있습니다.",
  },
  cannotRun: "여기서는 코드를 실행할 수 없습니다",
  sandbox: {
    "no-sandbox": () =>
      "브라우저에서 샌드박스를 시작하지 못했습니다. Gridwave는 샌드박스 밖에서는 코드를 실행하지 않습니다.",
    "no-runtime": (language) =>
      `이 Gridwave에는 ${language} 실행 환경이 들어 있지 않습니다. 실행 환경이 포함된 사이트를 쓰거나, 저장소를 받아 npm start를 실행하세요.`,
    download: () =>
      "필요한 파일을 내려받지 못했습니다. 연결을 확인하고 다시 시도하거나 새로고침하세요.",
    "no-start": (language) =>
      `이 브라우저에서 ${language} 실행 환경을 시작하지 못했습니다. 다시 시도하거나 최신 브라우저를 써 보세요.`,
  },
  orCommand: "코드를 내 컴퓨터에 저장하고 아래 명령어를 실행해도 됩니다.",
};

export const faultWords: Translated<typeof en> = { en, ko };

function knownWords(words: typeof en, message: string): string | undefined {
  const known = (Object.keys(messages) as Known[]).find((key) => messages[key].test(message));
  return known && words.known[known];
}

/** The first error in a compiler's text, without the source that it quotes or the errors that follow. */
const firstError = (text: string): string =>
  text.match(/(?:\b\w*Error|\berror): .*/)?.[0] ?? text.trim().split("\n")[0];

export const explainBuildError = (words: typeof en, text: string): string =>
  knownWords(words, firstError(text)) ?? words.unreadable;

export const explainCrash = (words: typeof en, { cause, name, message, excess }: Crash): string =>
  excess ? words.excess(excess) : (knownWords(words, `${name}: ${message}`) ?? words.crash[cause]);
