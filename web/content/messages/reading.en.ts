import type { Sentence } from "./wording.ts";

const count = (number: string, noun: string): string =>
  `${number} ${noun}${number === "1" ? "" : "s"}`;

const oneOf = (symbols: string): string => symbols.replace(/, (?!.*, )/, " or ");

/** Text in quotes, with the code of any character that would not show or would drive a terminal. */
export const quoted = (text: string): string =>
  `"${text.replaceAll("\t", " ").replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)}"`;

export const reading = {
  noGrid: (symbols) => `There is no grid here. Give rows of ${oneOf(symbols)}.`,
  notUtf8: () => "This looks like UTF-16, or is not text. Save it as UTF-8 and try again.",
  textTooLong: (limit) => `The text is too long: the limit is ${limit} MB.`,
  sideTooLong: (limit) =>
    `The grid is too large: a side is at most ${limit} cells${limit === "4096" ? "" : ", and the whole 4096 × 4096"}.`,
  tooDeep: (limit) => `Brackets are nested too deeply: the limit is ${limit}.`,
  tooManyCases: (cases, cells) => `A text has at most ${cases} cases, and ${cells} cells in all.`,
  tooManyBlocks: (limit) => `The text has over ${limit} groups of numbers. Give the grid alone.`,

  badSymbol: (found, symbols, other) =>
    `${quoted(found)} is not ${oneOf(symbols)}${other ? `; ${other} uses it` : ""}.`,
  notOneCell: (found) =>
    `${quoted(found)} is not one cell. Separate all of a row's cells, or none.`,
  splitRow: (found) =>
    `${found.trim() ? quoted(found) : "A space"} splits this row. Separate all of a row's cells, or none.`,
  notADigit: (found) => `${quoted(found)} is not a digit. This line holds only numbers.`,
  extraNumber: () => "This number is one too many for its line.",
  numberMissing: () => "A number is missing at the end of this line.",
  leadingZero: () => "A size, a count or a position has no 0 in front. Is a space or a digit lost?",
  notARow: (found) => `Only rows belong in the grid's brackets, but here is ${quoted(found)}.`,
  emptyCell: () => "A cell is empty. Give every cell a value.",
  neverClosed: () => "The grid's bracket is never closed. Its end may be cut off here.",
  neverOpened: () => "The grid's bracket was never opened. Its start may be cut off here.",
  closedEarly: () => "This bracket closes the grid, but more cells follow.",
  rowNotOpened: () => "This row lacks its opening bracket here.",
  rowNotClosed: () => "This row lacks its closing bracket here.",
  raggedRow: (row, cells, other, usual) =>
    `Row ${row} has ${count(cells, "cell")}, but row ${other} has ${usual}.`,
  headerRows: (said, found) =>
    found === "0"
      ? `The header says ${count(said, "row")}, but no row of this problem's symbols follows.`
      : `The header says ${count(said, "row")}, but ${found} ${found === "1" ? "follows" : "follow"}.`,
  headerCols: (said, found) => `The header says ${count(said, "column")}, but a row has ${found}.`,
  rowsFirst: (rows, cols) =>
    `The header gives rows, then columns, and these look swapped. Write "${rows} ${cols}".`,
  columnsFirst: (cols, rows) =>
    `This problem's header gives columns, then rows, and these look swapped. Write "${cols} ${rows}".`,
  caseCount: (said, found) => `The input says ${count(said, "case")}, but has ${found} up to here.`,
  moreCases: (said, found) =>
    `The count says ${count(said, "case")}, but ${found} ${found === "1" ? "follows" : "follow"}.`,
  listCount: (said, found) =>
    `The header says ${count(said, "position")}, but has ${found} up to here.`,
  offGrid: (rows, cols) =>
    `A position here is outside the grid of ${count(rows, "row")} and ${count(cols, "column")}. They count from 0.`,
  offGridUnlessSwapped: (rows, cols) =>
    `A position here is outside the grid of ${count(rows, "row")} and ${count(cols, "column")}. Give the column first and then the row, both from 0.`,
  noCase: () => "These numbers are part of no case. Check the sizes and counts around them.",
  badMapHeader: () =>
    'A Moving AI map needs the lines "height", "width" and "map" before its rows.',
  mapLacksTiles: () =>
    "A Moving AI map has only ground and walls: no buildings or other tiles. Open it in a path or regions problem.",

  secondGrid: () => "A second grid starts here. Give one grid at a time.",
  severalCases: (cases) => `This input holds ${cases} cases. parseAll gives them all.`,
  lostRow: (found) =>
    `This looks like a row, but ${found ? `it holds ${quoted(found)}` : "it holds other text, or a gap parts it from the grid"}. Mend it or remove it.`,
  headerOrRow: () =>
    "This line could be the header or the first row. Remove it if it is the header; if it is a row, put each row in brackets.",
  flatList: () =>
    "A flat list could be one row, one column or a whole grid. Put each row in its own brackets: [[0,1],[1,0]].",
  secondEnd: (letter) => `There is a second ${letter} here. A grid has one A and one B.`,
  secondTile: (tile) => `There is a second ${quoted(tile)} here. A grid needs exactly one ${tile}.`,
  twoBudgets: (one, other) => `k is given twice, as ${one} and as ${other}.`,
  badBudget: () => "k must be a whole number, 0 or more.",
  noBudget: () =>
    'k, the number of breaks or jumps allowed, is not given. Add "k = 1" after the grid.',
  noStart: () => "There is no start. Mark it with A.",
  noGoal: () => "There is no goal. Mark it with B.",

  skipped: (text, line, more) =>
    `Skipped ${quoted(text)} on line ${line}${more === "0" ? "" : `, and text on ${count(more, "more line")}`}.`,
  noHeader: (rows, cols) =>
    `Read as ${count(rows, "row")} of ${count(cols, "cell")}: the first line as cells, not as the size.`,
  emptyRow: (rows, cols) =>
    `Read as ${count(rows, "row")} of ${count(cols, "cell")}: an empty row was skipped. To part two grids, put a title between them.`,
  emptyEnds: (rows, cols) =>
    `Read as ${count(rows, "row")} of ${count(cols, "cell")}: a comma at a row's edge adds no cell.`,
  budgetUnused: (budget) => `Skipped k = ${budget}: this problem's input has no k.`,
  budgetAfterGrid: (budget) => `Read the ${budget} after the grid as k.`,
  readDrawing: (open, wall) => `Read . as ${open} and # as ${wall}.`,
  readDigits: () => "Read 0 as . (open) and 1 as # (wall).",
  map: () => "Read as a Moving AI map.",
  mapWithEnds: () =>
    "Read as a Moving AI map. The start and goal are far apart in its largest region.",
} satisfies Record<string, Sentence>;
