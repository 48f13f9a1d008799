import { inOwnProcess, megabytes, table, time } from "./measure.js";

/**
 * The time and memory of solving each input, best of three, each time in a new process. `warmUp` is
 * a small input of the same problem.
 */
export function largeTable(inputs) {
  const lines = inputs.map(({ problem, side, text, warmUp }) => {
    const runs = [1, 2, 3].map(() => inOwnProcess("large-solve.js", [problem, warmUp], text));
    const ms = Math.min(...runs.map((run) => run.ms));
    const memory = Math.max(...runs.map((run) => run.memory));
    const perCell = `${Math.round((ms * 1e6) / side ** 2)} ns`;
    return [`${problem}: ${side} × ${side}`, time(ms), perCell, megabytes(memory)];
  });
  return table(["25% walls", "Time", "For each cell", "Memory"], lines);
}
