// One solve in a process of its own, so that the process's peak memory is that solve's.
import { readFileSync } from "node:fs";
import { solve } from "./library.js";

const [problem] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
// Starts the module, and gives the engine time to optimise it.
for (let round = 0; round < 200; round++) await solve(problem, Array(100).fill("0010".repeat(25)));

const start = performance.now();
await solve(problem, text);
const ms = performance.now() - start;
console.log(JSON.stringify({ ms, peak: process.resourceUsage().maxRSS * 1024 }));
