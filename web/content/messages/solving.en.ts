import type { Sentence } from "./wording.ts";

const count = (number: string) => Number(number).toLocaleString("en");
const swapped = (open: string, wall: string) =>
  `In this problem ${open} is open and ${wall} is a wall: might the two be swapped?`;

export const solving = {
  largerThanJudge: (rows, cols, side) =>
    `This grid is ${rows} × ${cols}. The judge's grids are at most ${side} × ${side}.`,
  moreCellsThanJudge: (rows, cols, cells) =>
    `This grid is ${rows} × ${cols}. The judge's grids have at most ${count(cells)} cells.`,
  startOnWall: (open, wall) =>
    `The start is on a wall, which costs a break like any other. ${swapped(open, wall)}`,
  goalOnWall: (open, wall) =>
    `The goal is on a wall, which costs a break like any other. ${swapped(open, wall)}`,
  budgetCut: (budget) =>
    `The budget of breaks was cut to ${budget}, which is all that the shortest path needs. Other cells show their distance within that budget.`,
  heightOfZero: () => "The judge's heights begin at 1. Here a 0 is under water at every level.",
  noBuilding: () => "There is no building, so every cell of land totals 0.",

  gridTooLarge: (rows, cols, side) =>
    `The grid is ${rows} × ${cols}, and the limit for a side is ${side}.`,
  tooManyStates: (cells, breaks, limit, most) =>
    `${count(cells)} cells × (${breaks} breaks + 1) passes the limit of ${count(limit)}. A grid of this size can have up to ${most} breaks.`,
  tooManyBuildings: (cells, buildings, limit, most) =>
    `${count(cells)} cells × ${count(buildings)} buildings passes the limit of ${count(limit)}. A grid of this size can have up to ${count(most)} buildings.`,

  tooManyLayers: (cells, layers, limit) =>
    `${count(cells)} cells × ${count(layers)} layers passes the limit of ${count(limit)}.`,
  tileMissing: (token) => `The grid needs one ${token}, and has none.`,
  tileRepeated: (token, found) => `The grid needs exactly one ${token}, and has ${count(found)}.`,

  noCells: () => "The grid is empty: it needs at least one row and one column.",
  cellCount: (rows, cols, cells) => `The grid is ${rows} × ${cols}, but it has ${cells} cells.`,
  badCell: (row, col, found, symbols) =>
    `The cell at (${row}, ${col}) holds ${found}, which is not one of ${symbols}.`,
  badInput: (found) => `The input must be text, an array of rows or a Grid, not ${found}.`,
  badText: (found) => `The text to parse must be a string, not ${found}.`,
  badRow: (row, found) => `Row ${row} must be an array of cells or a string, not ${found}.`,
  unevenRow: (row, cells, cols) => `Row ${row} has length ${cells}, but row 0 has length ${cols}.`,
  badSide: (name, found) => `A Grid's ${name} must be a whole number, not ${found}.`,
  badCells: (found) => `A Grid's cells must be a Uint8Array, not ${found}.`,
  markedTwice: (letter, row, col) => `There is a second ${letter} at (${row}, ${col}).`,
  optionNeeded: (name, problem) => `${problem} needs "${name}", which the input does not give.`,

  badOptions: (found) => `The options must be an object, not ${found}.`,
  unknownOption: (name, known) => `There is no option "${name}". The options are ${known}.`,
  badOption: (name, type, found) => `"${name}" must be of type ${type}, not ${found}.`,
  pathOption: (name, problem) => `${problem} does not take "${name}".`,
  freeOption: (name, problem) =>
    `"${name}" is for the free board, and ${problem} does not take it.`,
  unknownAlgorithm: () => "The algorithm must be bfs, dfs, dijkstra, astar or greedy.",
  badBreaks: (found) =>
    `The number of breaks or jumps must be a whole number, 0 or more, not ${found}.`,
  badPosition: (name, found) => `"${name}" must be [row, col], two whole numbers, not ${found}.`,
  startOffGrid: (row, col, lastRow, lastCol) =>
    `The start (${row}, ${col}) is outside the grid, which runs from (0, 0) to (${lastRow}, ${lastCol}).`,
  goalOffGrid: (row, col, lastRow, lastCol) =>
    `The goal (${row}, ${col}) is outside the grid, which runs from (0, 0) to (${lastRow}, ${lastCol}).`,
} satisfies Record<string, Sentence>;
