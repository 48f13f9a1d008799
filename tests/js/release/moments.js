import { record } from "../../../web/engine/answer.ts";
import { compare } from "../../../web/engine/mistakes.ts";

export { galleryGrid } from "../../../web/engine/mistakes.ts";

const actions = ["start", "take", "goal", "back", "wall", "drop", "answer", "skip"];

/**
 * What each step shows: its action, the cell that it is about or -1, and the queue after it, front
 * first, as `[cell, layer, depth]`. When the trace changes shape, change this and no test.
 */
export async function momentsOf(problem, grid, mistake) {
  const { action, subject, cell, layer, cost, order, leftAt, joined } = mistake
    ? (await compare(problem, mistake, grid)).wrong.trace
    : await record(problem, grid);
  const turn = [];
  for (const [place, entry] of order.entries()) turn[entry] = place;
  let waiting = [];
  return Array.from(action, (code, step) => {
    for (let entry = joined[step - 1] ?? 0; entry < joined[step]; entry++) waiting.push(entry);
    waiting = waiting.filter((entry) => leftAt[entry] > step).sort((a, b) => turn[a] - turn[b]);
    return {
      action: actions[code],
      cell: ["wall", "answer"].includes(actions[code]) ? subject[step] : cell[subject[step]],
      queue: waiting.map((entry) => [cell[entry], layer[entry], cost[entry]]),
    };
  });
}
