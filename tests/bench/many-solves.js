// Prints the memory in use along a thousand solves. Run with --expose-gc.
import { setTimeout } from "node:timers/promises";
import { scattered, textOf, town } from "./grids.js";
import { solve } from "./library.js";

const grid = scattered(999, 0.25);
const jobs = [
  ["boj-2206", textOf(grid)],
  ["boj-16946", grid],
  ["cses-1192", grid],
  ["leetcode-317", town(grid, 2)],
];

const readings = [];
for (let solves = 1; solves <= 1000; solves++) {
  await solve(...jobs[solves % jobs.length]);
  if (![20, 100, 500, 1000].includes(solves)) continue;
  // Buffers are freed in the background, a moment after they are collected.
  globalThis.gc();
  await setTimeout(200);
  globalThis.gc();
  readings.push({ solves, ...process.memoryUsage() });
}
console.log(JSON.stringify(readings));
