import { inOwnProcess, megabytes, table } from "../measure.js";

export const title = "Memory over a thousand solves";

export default function measure() {
  const lines = inOwnProcess("many-solves.js").map(({ solves, heapUsed, external, rss }) => [
    solves,
    ...[heapUsed, external, rss].map(megabytes),
  ]);
  return table(["Solves", "JavaScript heap", "WebAssembly and buffers", "Whole process"], lines);
}
