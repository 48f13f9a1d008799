// The files in `0.1.0/` are what that release gave for these grids. Programs and posts rely on all
// of it, so neither the grids nor the files may change.
import { createHash } from "node:crypto";

/** Each problem's cells, the commonest repeated, and what else its judge's input gives. */
export const released = {
  "programmers-1844": { cells: "11110" },
  "boj-2178": { cells: "11110" },
  "boj-2206": { cells: "001" },
  "boj-14442": { cells: "00011", options: () => ({ breaks: 2 }) },
  "leetcode-1293": { cells: "01", options: () => ({ breaks: 3 }) },
  "cses-1193": { cells: "0001", options: (rows) => ({ start: [rows - 1, 0], goal: [0, 2] }) },
  "boj-16946": { cells: "01" },
  "boj-2667": { cells: "01", square: true },
  "leetcode-200": { cells: "01" },
  "leetcode-695": { cells: "01" },
  "leetcode-827": { cells: "01", square: true },
  "cses-1192": { cells: "01" },
  "leetcode-317": { cells: `${"0".repeat(14)}122` },
};

export const ids = Object.keys(released);

const sizes = [
  [3, 4],
  [5, 5],
  [7, 4],
  [12, 17],
  [23, 20],
];

/** Five grids, the smallest first. The first and last cells are the commonest kind. */
export function gridsOf(id) {
  const { cells: kinds, square, options } = released[id];
  return sizes.map(([rows, width]) => {
    const cols = square ? rows : width;
    const noise = createHash("shake128", { outputLength: rows * cols }).update(`${id} ${rows}`);
    const cells = Uint8Array.from(noise.digest(), (byte) => kinds[byte % kinds.length]);
    cells[0] = cells[cells.length - 1] = kinds[0];
    return { rows, cols, cells, ...options?.(rows) };
  });
}

export const rowsOf = ({ cells, cols }) => cells.join("").match(new RegExp(`.{${cols}}`, "g"));

export function describeGrid(grid) {
  const options = ["breaks", "start", "goal"].filter((name) => grid[name] !== undefined);
  const cells = `${grid.rows}x${grid.cols} ${brief(rowsOf(grid).join("/"))}`;
  return [cells, ...options.map((name) => `${name}=${grid[name]}`)].join(" ");
}

/** A short text whole, and a long one as its start and a hash. */
export function brief(text, length = 70) {
  if (text.length <= length) return text;
  return `${text.slice(0, length)}… ${createHash("sha1").update(text).digest("hex").slice(0, 8)}`;
}

export const asFile = (lines) => `${lines.join("\n")}\n`;
