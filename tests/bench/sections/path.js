import assert from "node:assert/strict";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { inverted, rowsOf, standardGrids } from "../grids.js";
import { solve } from "../library.js";
import { beside, named, race, table, time } from "../measure.js";
import { plainDistances } from "../plain.js";

export const title = "Shortest path";

// A search spoils pathfinding's grid, so each needs a new one. That is built off the clock.
function pathfinding(rows, finder) {
  const last = rows.length - 1;
  return {
    before: () => new PF.Grid(rows),
    run: (grid) => finder.findPath(0, 0, last, last, grid).length,
  };
}

function easystar(rows) {
  const last = rows.length - 1;
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  return () =>
    new Promise((found) => {
      finder.findPath(0, 0, last, last, (path) => found(path.length));
      finder.calculate();
    });
}

export default async function measure() {
  const results = [];
  for (const [name, grid] of standardGrids()) {
    const input = inverted(grid);
    const [ours, plain] = await race([
      () => solve("programmers-1844", input),
      () => plainDistances(grid),
    ]);
    assert.deepEqual(ours.result.distance, plain.result);
    results.push({ name, grid, ours, plain });
  }

  // These come last, because their garbage would be collected on the others' time.
  const lines = [];
  for (const { name, grid, ours, plain } of results) {
    const rows = rowsOf(grid);
    const finders = [new PF.AStarFinder(), new PF.BreadthFirstFinder()];
    const rivals = await race([...finders.map((one) => pathfinding(rows, one)), easystar(rows)]);
    for (const rival of rivals) assert.equal(rival.result, ours.result.path.length);
    lines.push([name, time(ours.ms), ...[plain, ...rivals].map((rival) => beside(rival, ours))]);
  }
  const rivals = [`${named("pathfinding")}, A*`, "The same, breadth first", named("easystarjs")];
  return table(["999 × 999", "Gridwave", "Plain", ...rivals], lines);
}
