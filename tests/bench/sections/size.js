import { scattered, textOf } from "../grids.js";
import { inOwnProcess, megabytes, table, time } from "../measure.js";

export const title = "Larger grids";

export default function measure() {
  const lines = [];
  for (const problem of ["boj-2206", "boj-16946"]) {
    for (const side of [1000, 2000, 3163]) {
      const text = textOf(scattered(side, 0.25));
      const runs = [1, 2, 3].map(() => inOwnProcess("large-solve.js", [problem], text));
      const ms = Math.min(...runs.map((run) => run.ms));
      const memory = Math.max(...runs.map((run) => run.memory));
      const perCell = `${((ms * 1e6) / side ** 2).toFixed(0)} ns`;
      lines.push([`${problem}: ${side} × ${side}`, time(ms), perCell, megabytes(memory)]);
    }
  }
  return table(["25% walls", "Time", "For each cell", "Memory"], lines);
}
