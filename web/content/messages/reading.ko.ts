import { type reading as english, quoted } from "./reading.en.ts";
import type { Translation } from "./wording.ts";

export const reading: Translation<typeof english> = {
  noGrid: (symbols) => `격자를 찾지 못했습니다. ${symbols} 기호로 된 행을 입력하세요.`,
  notUtf8: () => "UTF-16 파일이거나 텍스트가 아닌 것 같습니다. UTF-8로 저장한 뒤 다시 여세요.",
  textTooLong: (limit) => `텍스트가 너무 깁니다. ${limit}MB까지 읽을 수 있습니다.`,
  sideTooLong: (limit) =>
    `격자가 너무 큽니다. 한 변은 최대 ${limit}칸${limit === "4096" ? "" : ", 전체는 최대 4096 × 4096칸"}입니다.`,
  tooDeep: (limit) => `괄호가 너무 깊게 겹쳐 있습니다. ${limit}겹까지 읽을 수 있습니다.`,
  tooManyCases: (cases, cells) =>
    `한 텍스트의 테스트 케이스는 최대 ${cases}개, 칸은 모두 합쳐 최대 ${cells}개입니다.`,
  tooManyBlocks: (limit) => `숫자 묶음이 ${limit}개가 넘습니다. 격자만 입력하세요.`,

  badSymbol: (found, symbols, other) =>
    `${quoted(found)} 기호는 쓸 수 없습니다. 쓸 수 있는 기호는 ${symbols}입니다.${other ? ` ${other} 같은 다른 문제에서 쓰는 기호입니다.` : ""}`,
  notOneCell: (found) =>
    `${quoted(found)} 부분은 한 칸이 아닙니다. 한 행의 칸은 모두 띄어 쓰거나 모두 붙여 쓰세요.`,
  splitRow: (found) =>
    `행 중간에 ${found.trim() ? `${quoted(found)} 문자가` : "공백이"} 끼어 있습니다. 한 행의 칸은 모두 띄어 쓰거나 모두 붙여 쓰세요.`,
  notADigit: (found) => `${quoted(found)} 문자는 숫자가 아닙니다. 이 줄에는 수만 올 수 있습니다.`,
  extraNumber: () => "이 줄에 수가 너무 많습니다. 이 수부터는 들어갈 자리가 없습니다.",
  numberMissing: () => "이 줄 끝에 수가 하나 모자랍니다.",
  leadingZero: () =>
    "크기, 개수, 좌표 앞에는 0을 붙이지 않습니다. 공백이나 숫자가 빠졌는지 확인하세요.",
  notARow: (found) => `격자의 괄호 안에는 행만 올 수 있는데 ${quoted(found)} 문자가 있습니다.`,
  emptyCell: () => "비어 있는 칸이 있습니다. 모든 칸에 값을 넣으세요.",
  neverClosed: () => "격자의 괄호가 닫히지 않았습니다. 여기서 뒷부분이 잘렸는지 확인하세요.",
  neverOpened: () => "격자를 여는 괄호가 없습니다. 여기서 앞부분이 잘렸는지 확인하세요.",
  closedEarly: () => "이 괄호에서 격자가 끝나는데 뒤에 칸이 더 있습니다.",
  rowNotOpened: () => "여기에 행을 여는 괄호가 빠졌습니다.",
  rowNotClosed: () => "여기에 행을 닫는 괄호가 빠졌습니다.",
  raggedRow: (row, cells, other, usual) =>
    `${other}번째 행은 ${usual}칸인데 ${row}번째 행은 ${cells}칸입니다.`,
  headerRows: (said, found) =>
    `크기는 ${said}행이라고 적혀 있는데 ${found === "0" ? "이 문제의 기호로 된 행이 없습니다" : `실제로는 ${found}행입니다`}.`,
  headerCols: (said, found) => `크기는 ${said}열이라고 적혀 있는데 실제로는 ${found}열입니다.`,
  rowsFirst: (rows, cols) =>
    `크기는 행, 열 순서로 적는데 둘이 바뀐 것 같습니다. "${rows} ${cols}" 순서로 고치세요.`,
  columnsFirst: (cols, rows) =>
    `이 문제는 크기를 열, 행 순서로 적는데 둘이 바뀐 것 같습니다. "${cols} ${rows}" 순서로 고치세요.`,
  caseCount: (said, found) =>
    `테스트 케이스가 ${said}개라고 적혀 있는데 여기까지 ${found}개뿐입니다.`,
  moreCases: (said, found) =>
    `테스트 케이스가 ${said}개라고 적혀 있는데 실제로는 ${found}개입니다.`,
  listCount: (said, found) => `좌표가 ${said}개라고 적혀 있는데 여기까지 ${found}개뿐입니다.`,
  offGrid: (rows, cols) => `좌표가 ${rows}행 ${cols}열 격자를 벗어납니다. 좌표는 0부터 셉니다.`,
  offGridUnlessSwapped: (rows, cols) =>
    `좌표가 ${rows}행 ${cols}열 격자를 벗어납니다. 좌표는 열, 행 순서이고 0부터 셉니다.`,
  noCase: () => "어느 테스트 케이스에도 속하지 않는 줄입니다. 앞뒤의 크기와 개수를 확인하세요.",
  badMapHeader: () => 'Moving AI 지도는 행 앞에 "height", "width", "map" 줄이 있어야 합니다.',
  mapLacksTiles: () =>
    "Moving AI 지도에는 길과 벽만 있고 건물 같은 칸은 없습니다. 경로 문제나 영역 문제에서 여세요.",

  secondGrid: () => "여기서 두 번째 격자가 시작됩니다. 격자는 한 번에 하나만 입력하세요.",
  severalCases: (cases) =>
    `이 입력에는 테스트 케이스가 ${cases}개 있습니다. parseAll로 모두 읽을 수 있습니다.`,
  lostRow: (found) =>
    `격자의 행처럼 보이지만 ${found ? `${quoted(found)} 부분을 읽을 수 없습니다` : "다른 글자가 섞여 있거나 격자와 떨어져 있습니다"}. 이 줄을 고치거나 지우세요.`,
  headerOrRow: () =>
    "이 줄이 크기인지 첫 행인지 알 수 없습니다. 크기라면 이 줄을 지우고, 행이라면 행마다 괄호로 묶으세요.",
  flatList: () =>
    "1차원 배열로는 격자의 모양을 알 수 없습니다. [[0,1],[1,0]]처럼 행마다 괄호로 묶으세요.",
  secondEnd: (letter) => `${letter}가 또 나옵니다. A와 B는 하나씩만 있어야 합니다.`,
  secondTile: (tile) => `${quoted(tile)} 칸이 또 나옵니다. 격자에 하나만 있어야 합니다.`,
  twoBudgets: (one, other) => `k가 서로 다른 값(${one}, ${other})으로 두 번 나옵니다.`,
  badBudget: () => "k는 0 이상의 정수여야 합니다.",
  noBudget: () => '벽을 부수거나 점프할 수 있는 횟수 k가 없습니다. 격자 뒤에 "k = 1"처럼 적으세요.',
  noStart: () => "출발점이 없습니다. A로 표시하세요.",
  noGoal: () => "도착 칸이 없습니다. B로 표시하세요.",

  skipped: (text, line, more) =>
    `${line}번째 줄의 ${quoted(text)} 부분${more === "0" ? "은" : `과 그 밖의 ${more}줄은`} 건너뛰었습니다.`,
  noHeader: (rows, cols) => `첫 줄을 크기가 아닌 칸으로 보고 ${rows}행 ${cols}열로 읽었습니다.`,
  emptyRow: (rows, cols) =>
    `빈 행은 건너뛰고 ${rows}행 ${cols}열로 읽었습니다. 격자 두 개라면 사이에 제목을 넣으세요.`,
  emptyEnds: (rows, cols) =>
    `행 가장자리의 쉼표는 칸으로 세지 않고 ${rows}행 ${cols}열로 읽었습니다.`,
  budgetUnused: (budget) => `이 문제의 입력에는 k가 없어서 k = ${budget} 값은 쓰지 않았습니다.`,
  budgetAfterGrid: (budget) => `격자 뒤의 수(${budget})를 k로 읽었습니다.`,
  readDrawing: (open, wall) => `기호를 숫자로 바꿔 읽었습니다(. → ${open}, # → ${wall}).`,
  readDigits: () => "0은 빈칸(.)으로, 1은 벽(#)으로 읽었습니다.",
  map: () => "Moving AI 지도로 읽었습니다.",
  mapWithEnds: () =>
    "Moving AI 지도로 읽었습니다. 출발점과 도착 칸은 가장 큰 영역 안에 멀리 떨어뜨려 놓았습니다.",
};
