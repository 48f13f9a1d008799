import { compare } from "../../../web/engine/mistakes.ts";
import { record } from "../../../web/engine/record.ts";

export { galleryGrid } from "../../../web/engine/mistakes.ts";

const actions = ["start", "take", "goal", "back", "wall", "drop", "answer"];

/**
 * What each step shows: its action, the cell that it is about or -1, and the queue after it, front
 * first, as `[cell, layer, depth]`. When the trace changes shape, change this and no test.
 */
export async function momentsOf(problem, grid, mistake) {
  const { action, subject, cell, layer, cost, taken, joined } = mistake
    ? (await compare(problem, mistake, grid)).wrong.trace
    : await record(problem, grid);
  const entryAt = (entry) => [cell[entry], layer[entry], cost[entry]];
  return Array.from(action, (code, step) => ({
    action: actions[code],
    cell: ["wall", "answer"].includes(actions[code]) ? subject[step] : cell[subject[step]],
    queue: Array.from({ length: joined[step] - taken[step] }, (_, at) => entryAt(taken[step] + at)),
  }));
}
