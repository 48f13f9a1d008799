import assert from "node:assert/strict";
import { maze, scattered, town } from "../grids.js";
import { solve } from "../library.js";
import { beside, race, table, time } from "../measure.js";
import { plainTotals } from "../plain.js";

export const title = "Best house";

export default async function measure() {
  const grounds = {
    "999 × 999, 15% obstacles": scattered(999, 0.15),
    "200 × 200, 15% obstacles": scattered(200, 0.15),
    "50 × 50, 15% obstacles": scattered(50, 0.15),
    "999 × 999, maze": maze(999),
  };
  const lines = [];
  for (const [name, ground] of Object.entries(grounds)) {
    const grid = town(ground, 100);
    const [ours, plain] = await race([() => solve("leetcode-317", grid), () => plainTotals(grid)]);
    assert.notEqual(ours.result.output, "-1");
    assert.deepEqual(ours.result.totals, plain.result);
    lines.push([name, time(ours.ms), beside(plain, ours)]);
  }
  return table(["100 buildings", "Gridwave", "Plain"], lines);
}
