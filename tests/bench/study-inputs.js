// The standard grids as the inputs of four judges. In each, the search has the whole grid to cross.
import { rowsOf } from "./grids.js";
import { plainDistances } from "./plain.js";

/** One ripe tomato, at the top left. */
function tomatoes(grid) {
  const rows = rowsOf(grid).map((row) => row.map((digit) => (digit ? -1 : 0)));
  rows[0][0] = 1;
  return `${grid.cols} ${grid.rows}\n${rows.map((row) => row.join(" ")).join("\n")}\n`;
}

/** The second cell of a shortest path between the corners. */
function firstStep(grid) {
  const { cols, cells } = grid;
  const fromEnd = plainDistances({ ...grid, cells: cells.toReversed() }).reverse();
  return fromEnd[1] === fromEnd[0] - 1 ? 1 : cols;
}

/** Walled in, with the danger at the top left, the runner a step ahead, and the exit far off. */
const chase = (runner, danger) => (grid) => {
  const rows = rowsOf(grid).map((row) => row.map((digit) => ".#"[digit]));
  rows[0][0] = danger;
  if (firstStep(grid) === 1) rows[0][1] = runner;
  else rows[1][0] = runner;
  const wall = "#".repeat(grid.cols);
  const lines = [`#${wall}#`, ...rows.map((row) => `#${row.join("")}#`), `${wall}.#`];
  return `${grid.rows + 2} ${grid.cols + 2}\n${lines.join("\n")}\n`;
};

/** `side` is the largest odd one whose input the judge allows. */
export const judges = {
  "boj-7576": { side: 999, write: tomatoes },
  "boj-4179": { side: 997, write: chase("J", "F") },
  "cses-1194": { side: 997, write: chase("A", "M") },
  "leetcode-2290": {
    side: 315,
    write: (grid) => JSON.stringify(rowsOf(grid)),
    main: "tests/bench/obstacles-main.cpp",
  },
};
