// One answer in a process of its own, so that the process's peak of memory is that answer's.
import { readFileSync } from "node:fs";
import { answer } from "./library.js";

await answer(process.argv[2], readFileSync(0, "utf8"));
console.log(process.resourceUsage().maxRSS * 1024);
