// One solve in a process of its own, so that the process's memory is that solve's.
import { readFileSync } from "node:fs";
import { solve } from "./library.js";

const [problem, warmUp] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
// Starts the module, and gives the engine time to optimise it.
for (let round = 0; round < 200; round++) await solve(problem, warmUp);

const start = performance.now();
await solve(problem, text);
const ms = performance.now() - start;
// maxRSS would start at the parent's. WebAssembly gives no memory back, so this holds its peak.
console.log(JSON.stringify({ ms, memory: process.memoryUsage.rss() }));
