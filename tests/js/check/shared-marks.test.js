// Searches in which two states may share one visited mark.
import { expect, test } from "vitest";
import { generatedTrials } from "../../../web/engine/judge.ts";
import { defaultChoice } from "../../../web/my-code/check/trials.ts";

const steps = [-1, 1].flatMap((by) => [
  [by, 0],
  [0, by],
]);
const jumps = [-2, -1, 1, 2].flatMap((r) => [-1, 1].map((sign) => [r, sign * (3 - Math.abs(r))]));

function fewestMoves({ rows, cols, cells, breaks = 1 }, hasJumps, keyOf) {
  const queue = [[0, 0, 0, 0]];
  const seen = new Set([keyOf(0, 0, 0, breaks, cols)]);
  for (const [row, col, spent, moves] of queue) {
    if (row === rows - 1 && col === cols - 1) return moves;
    for (const move of hasJumps ? [...steps, ...jumps] : steps) {
      const [r, c] = [row + move[0], col + move[1]];
      if (r < 0 || r >= rows || c < 0 || c >= cols || (hasJumps && cells[r * cols + c])) continue;
      const used = spent + cells[r * cols + c] + Number(jumps.includes(move));
      const key = keyOf(r, c, used, breaks - used, cols);
      if (used > breaks || seen.has(key)) continue;
      seen.add(key);
      queue.push([r, c, used, moves + 1]);
    }
  }
  return -1;
}

/** Each takes a row, a column and a layer. */
const joined = {
  "row and column": (r, c, k) => `${r}${c},${k}`,
  "column and layer": (r, c, k) => `${r},${c}${k}`,
  "row and layer": (r, c, k) => `${c},${r}${k}`,
  "all three": (r, c, k) => `${r}${c}${k}`,
};
const layerFirst = { "layer and row": (r, c, k) => `${k}${r},${c}` };
const byIndex = { "layer and index": (r, c, k, _, cols) => `${k}${r * cols + c}` };
const tables = (layers) => ({
  "[row][col][one short]": (r, c, k) => (r * 1000 + c) * layers + k,
  "[col][row][one short]": (r, c, k) => (c * 1000 + r) * layers + k,
});

test.each([
  ["boj-1600", { ...joined, ...layerFirst, ...tables(30) }],
  ["boj-14442", { ...joined, ...tables(10) }],
  ["leetcode-1293", { ...joined, ...layerFirst, ...byIndex }],
])("some small grid of %s exposes each key that two states share", async (problem, keys) => {
  const trials = await generatedTrials(problem, ["rules", "seeded"], defaultChoice);
  const answer = ({ cases }, keyOf) => fewestMoves(cases[0], problem === "boj-1600", keyOf);
  const right = trials.map((trial) => answer(trial, (r, c, used) => `${r},${c},${used}`));
  const isExposed = (keyOf) => trials.some((trial, at) => answer(trial, keyOf) !== right[at]);
  for (const [name, key] of Object.entries(keys)) {
    // A program's layer counts either what it has used, or what it has left.
    const both = [key, (r, c, _, left, cols) => key(r, c, left, left, cols)];
    expect.soft(both.map(isExposed), name).toEqual([true, true]);
  }
});
