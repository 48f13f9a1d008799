import type { solving as english } from "./solving.en.ts";
import type { Translation } from "./wording.ts";

const count = (number: string) => Number(number).toLocaleString("ko");
const swapped = (open: string, wall: string) =>
  `이 문제에서 빈칸은 ${open}, 벽은 ${wall}입니다. 둘이 뒤바뀌지 않았는지 확인해 보세요.`;

export const solving: Translation<typeof english> = {
  largerThanJudge: (rows, cols, side) =>
    `이 격자는 ${rows} × ${cols}입니다. 채점에 쓰이는 격자는 최대 ${side} × ${side}입니다.`,
  moreCellsThanJudge: (rows, cols, cells) =>
    `이 격자는 ${rows} × ${cols}입니다. 채점에 쓰이는 격자는 최대 ${count(cells)}칸입니다.`,
  startOnWall: (open, wall) =>
    `출발점이 벽입니다. 이 벽도 부순 횟수에 들어갑니다. ${swapped(open, wall)}`,
  goalOnWall: (open, wall) =>
    `도착 칸이 벽입니다. 이 벽도 부순 횟수에 들어갑니다. ${swapped(open, wall)}`,
  budgetCut: (budget) =>
    `최단 경로에 필요한 만큼만 남겨, 부술 수 있는 벽을 ${budget}개로 줄였습니다. 다른 칸의 거리도 이 개수를 기준으로 합니다.`,
  heightOfZero: () =>
    "문제의 높이는 1 이상입니다. 여기서는 높이 0을 어느 수위에서나 잠긴 칸으로 봅니다.",
  noBuilding: () => "건물이 없어서 모든 빈 땅의 거리 합이 0입니다.",

  gridTooLarge: (rows, cols, side) =>
    `격자가 ${rows} × ${cols}입니다. 한 변은 ${side}칸을 넘을 수 없습니다.`,
  tooManyStates: (cells, breaks, limit, most) =>
    `${count(cells)}칸 × (부술 벽 ${breaks}개 + 1)이 한도(${count(limit)})를 넘습니다. 이 크기에서는 벽을 ${most}개까지 부술 수 있습니다.`,
  tooManyBuildings: (cells, buildings, limit, most) =>
    `${count(cells)}칸 × 건물 ${count(buildings)}개가 한도(${count(limit)})를 넘습니다. 이 크기에서는 건물을 ${count(most)}개까지 둘 수 있습니다.`,

  tooManyLayers: (cells, layers, limit) =>
    `${count(cells)}칸 × ${count(layers)}층은 한도(${count(limit)})를 넘습니다.`,
  tileMissing: (token) => `격자에 ${token} 칸이 하나 있어야 하는데, 없습니다.`,
  tileRepeated: (token, found) =>
    `격자에 ${token} 칸이 하나만 있어야 하는데, ${count(found)}개 있습니다.`,

  noCells: () => "격자가 비어 있습니다. 행과 열이 하나 이상 있어야 합니다.",
  cellCount: (rows, cols, cells) => `격자는 ${rows} × ${cols}인데 칸이 ${cells}개입니다.`,
  badCell: (row, col, found, symbols) =>
    `(${row}, ${col}) 칸의 값이 ${found}입니다. ${symbols} 중 하나여야 합니다.`,
  badInput: (found) => `입력은 텍스트, 행의 배열, Grid 중 하나여야 합니다. 받은 값: ${found}`,
  badText: (found) => `읽을 텍스트는 문자열이어야 합니다. 받은 값: ${found}`,
  badRow: (row, found) => `${row}행은 칸의 배열이나 문자열이어야 합니다. 받은 값: ${found}`,
  unevenRow: (row, cells, cols) => `0행은 ${cols}칸인데 ${row}행은 ${cells}칸입니다.`,
  badSide: (name, found) => `Grid의 ${name} 값은 0 이상의 정수여야 합니다. 받은 값: ${found}`,
  badCells: (found) => `Grid의 cells 값은 Uint8Array여야 합니다. 받은 값: ${found}`,
  markedTwice: (letter, row, col) => `(${row}, ${col}) 칸에 ${letter}가 하나 더 있습니다.`,
  optionNeeded: (name, problem) => `${problem} 문제에는 "${name}" 값이 필요한데 입력에 없습니다.`,

  badOptions: (found) => `옵션은 객체여야 합니다. 받은 값: ${found}`,
  unknownOption: (name, known) => `"${name}" 옵션은 없습니다. 쓸 수 있는 옵션: ${known}`,
  badOption: (name, type, found) => `"${name}" 옵션은 ${type} 타입이어야 합니다. 받은 값: ${found}`,
  pathOption: (name, problem) => `${problem} 문제에는 "${name}" 옵션을 쓸 수 없습니다.`,
  freeOption: (name, problem) =>
    `"${name}" 옵션은 자유 보드에서만 쓸 수 있습니다. ${problem} 문제에는 쓸 수 없습니다.`,
  unknownAlgorithm: () => "알고리즘은 bfs, dfs, dijkstra, astar, greedy 중 하나여야 합니다.",
  badBreaks: (found) =>
    `벽을 부수거나 점프할 수 있는 횟수는 0 이상의 정수여야 합니다. 받은 값: ${found}`,
  badPosition: (name, found) =>
    `"${name}" 값은 정수 두 개로 된 [행, 열]이어야 합니다. 받은 값: ${found}`,
  startOffGrid: (row, col, lastRow, lastCol) =>
    `출발점(${row}, ${col})이 격자 밖에 있습니다. 격자는 (0, 0)부터 (${lastRow}, ${lastCol})까지입니다.`,
  goalOffGrid: (row, col, lastRow, lastCol) =>
    `도착 칸(${row}, ${col})이 격자 밖에 있습니다. 격자는 (0, 0)부터 (${lastRow}, ${lastCol})까지입니다.`,
};
