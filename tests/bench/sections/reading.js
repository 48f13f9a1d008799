import assert from "node:assert/strict";
import { rowsOf, scattered, textOf } from "../grids.js";
import { parse } from "../library.js";
import { race, table, time } from "../measure.js";

export const title = "Reading";

export default async function measure() {
  const grid = scattered(1000, 0.25);
  const texts = [
    ["The judge's rows", "boj-2206", textOf(grid)],
    ["The judge's array", "programmers-1844", JSON.stringify(rowsOf(grid))],
    ["Rows under a title", "boj-2206", `Input\n${textOf(grid)}`],
  ];
  const lines = [];
  for (const [name, problem, text] of texts) {
    const [ours] = await race([() => parse(problem, text)]);
    assert.deepEqual(ours.result.cells, grid.cells);
    lines.push([name, time(ours.ms)]);
  }
  return table(["1000 × 1000", "`parse`"], lines);
}
