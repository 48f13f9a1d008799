// Inputs for any row of the table of problems, made by the page's generators and the check's trials.
import { generate } from "../../web/engine/generate.ts";
import { statements } from "../../web/engine/generated/statements.ts";
import { generatedTrials, inputOf } from "../../web/engine/judge.ts";
import { problemTable } from "../../web/engine/problems.ts";
import { signatureOf } from "../../web/my-code/languages/driver.ts";
import { seeded } from "./grids.js";

/** The judge's largest side, or 100 where that is too small to time. */
function sideOf({ id, maxSide, hasCases }) {
  const side = Math.min(maxSide, Math.floor(Math.sqrt(statements[id].maxCells)));
  return hasCases ? side : Math.max(side, 100);
}

export const problems = problemTable.map((problem) => ({
  ...problem,
  ...statements[problem.id],
  signature: signatureOf(problem.id),
  side: sideOf(problem),
}));

/** Ten times the cells is a longer side, unless it is more cases. */
export const sideAt = ({ side, hasCases }, scale) =>
  hasCases ? side : Math.round(side * Math.sqrt(scale));

/** Without its walls; where nothing blocks, all of one tile. */
function cleared({ tiles, open }, grid) {
  const isPlain = tiles.map(({ role }) => role === "wall" || role === "floor");
  const floor =
    tiles.length > 2 && tiles[open].token === "0" && tiles[1].role === "floor" ? 1 : open;
  return { ...grid, cells: grid.cells.map((tile) => (isPlain[tile] ? floor : tile)) };
}

/** With the goal a few moves from the start, in the middle of open ground. */
function nearGoal(problem, grid) {
  const row = grid.rows >> 1;
  const col = grid.cols >> 1;
  if (problem.hasEnds) return { ...grid, start: [row, col], goal: [row + 1, col + 2] };
  const cells = grid.cells.slice();
  for (const [step, wanted] of ["start", "goal"].entries()) {
    const from = cells.indexOf(problem.tiles.findIndex(({ role }) => role === wanted));
    const to = row * grid.cols + col + 3 * step;
    [cells[from], cells[to]] = [cells[to], cells[from]];
  }
  return { ...grid, cells };
}

/** Each shape by name, as a function from a side and a seed to a grid. */
function shapesOf(problem, patterns) {
  const budget = problem.hasBudget && { breaks: problem.maxBreaks || 10 };
  const drawn = (pattern) => async (side, seed) => ({
    ...(await generate(problem.id, pattern, side, side, seed)),
    ...budget,
  });
  if (patterns) return Object.fromEntries(patterns.map((pattern) => [pattern, drawn(pattern)]));
  const open = async (side, seed) => cleared(problem, await drawn("random")(side, seed));
  const near = async (side, seed) => nearGoal(problem, await open(side, seed));
  const movesGoal = problem.hasEnds || problem.tiles.some(({ role }) => role === "goal");
  return {
    ...(problem.layout !== "blank" && { open, maze: drawn("maze") }),
    scattered: drawn("random"),
    ...(movesGoal && { "near goal": near }),
  };
}

/**
 * Every input of a problem, as `{ shape, scale, text }`: its shapes at the judge's size and at ten
 * times that, and the largest trials of its check. With `patterns`, only those of the generator.
 */
export async function* inputsOf(problem, patterns) {
  const { id, hasCases, minSide, maxSide } = problem;
  const shapes = shapesOf(problem, patterns);
  const input = async (shape, scale, count, make) => {
    const cases = await Promise.all(Array.from({ length: count }, (_, at) => make(at + 1)));
    return { shape, scale, text: `${await inputOf(id, cases)}\n` };
  };
  const count = hasCases ? 20 : 1;
  for (const scale of [1, 10]) {
    const side = sideAt(problem, scale);
    for (const [shape, make] of Object.entries(shapes)) {
      yield input(shape, scale, hasCases ? count * scale : 1, (seed) => make(side, seed));
    }
    if (!hasCases || patterns) continue;
    const random = seeded(1);
    const small = () => Math.min(maxSide, minSide + Math.floor(random() * 10));
    yield input("many small cases", scale, 2000 * scale, (seed) => shapes.scattered(small(), seed));
  }
  if (patterns) return;
  for (const { name, cases } of await generatedTrials(id, ["largest"], { seed: 1, runs: 0 })) {
    yield input(name, 1, count, () => cases[0]);
  }
}
