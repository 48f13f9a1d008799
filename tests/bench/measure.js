import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * Runs the entrants in turn, round after round, so that a busy moment falls on all alike. Gives each
 * one's best time in milliseconds, and its last result. An entrant is a function, or
 * `{ run, before, msOf }`: `before` makes the argument of `run` off the clock, and `msOf` reads the
 * time from the result of one that times itself.
 */
export async function race(entrants, { fewest = 3, rounds = 25, seconds = 4 } = {}) {
  const records = entrants.map(() => ({ ms: Infinity }));
  const deadline = performance.now() + seconds * 1000;
  for (let round = 0; round < fewest || (round < rounds && performance.now() < deadline); round++) {
    for (const [index, entrant] of entrants.entries()) {
      const { run = entrant, before, msOf } = entrant;
      const argument = before?.();
      const start = performance.now();
      const result = await run(argument);
      const ms = msOf?.(result) ?? performance.now() - start;
      records[index] = { ms: Math.min(records[index].ms, ms), result };
    }
  }
  return records;
}

/** Runs a script of this folder, and gives the JSON that it prints. */
export function inOwnProcess(script, args = [], input = "") {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", path, ...args], { input }));
}

export const time = (ms) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;

/** A rival's time, and how many times ours that is. */
export const beside = (rival, ours) => `${time(rival.ms)} (${(rival.ms / ours.ms).toFixed(1)}×)`;

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

/** Markdown, with every column but the first aligned right. */
export function table(headings, rows) {
  const rule = headings.map((_, column) => (column === 0 ? "---" : "---:"));
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function named(rival) {
  const manifest = new URL(`node_modules/${rival}/package.json`, import.meta.url);
  return `${rival} ${JSON.parse(readFileSync(manifest, "utf8")).version}`;
}
