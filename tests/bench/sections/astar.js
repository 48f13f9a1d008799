import assert from "node:assert/strict";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { inverted, queriesOn, rowsOf, standardGrids } from "../grids.js";
import { solve } from "../library.js";
import { beside, named, race, table, time } from "../measure.js";

export const title = "A*";

const [side, queryCount] = [511, 10];

/** Of a path given as [x, y] pairs. */
const lengthOf = (path) =>
  path.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - path[at][0], y - path[at][1]), 0);

// Each of these makes the entrant for one query, whose result is the length of its path.
function gridwave(grid, diagonal) {
  const input = inverted(grid);
  return ({ start, goal }) =>
    async () =>
      Number((await solve("free", input, { algorithm: "astar", diagonal, start, goal })).output);
}

function pathfinding(rows, diagonal) {
  const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
  const finder = new PF.AStarFinder({ diagonalMovement: diagonal ? OnlyWhenNoObstacles : Never });
  return ({ start, goal }) => ({
    // A search spoils its grid, so each needs a new one.
    before: () => new PF.Grid(rows),
    run: (grid) => lengthOf(finder.findPath(start[1], start[0], goal[1], goal[0], grid)),
  });
}

function easystar(rows, diagonal) {
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (diagonal) finder.enableDiagonals();
  return ({ start, goal }) =>
    () =>
      new Promise((found) => {
        finder.findPath(start[1], start[0], goal[1], goal[0], (path) =>
          found(lengthOf(path.map(({ x, y }) => [x, y]))),
        );
        finder.calculate();
      });
}

/** The sums of the best times and of the lengths. */
async function overAll(queries, entrant) {
  const total = { ms: 0, length: 0 };
  for (const query of queries) {
    const [{ ms, result }] = await race([entrant(query)], { rounds: 10 });
    total.ms += ms;
    total.length += result;
  }
  return total;
}

export default async function measure() {
  const lines = [];
  for (const diagonal of [false, true]) {
    for (const [name, grid] of standardGrids(side)) {
      const [rows, queries] = [rowsOf(grid), queriesOn(grid, queryCount)];
      const ours = await overAll(queries, gridwave(grid, diagonal));
      const exact = await overAll(queries, pathfinding(rows, diagonal));
      const easy = await overAll(queries, easystar(rows, diagonal));
      assert.ok(Math.abs(exact.length - ours.length) < 1e-5);
      // With diagonals its estimate can be too high, so its paths need not be the shortest.
      const excess = easy.length / ours.length - 1;
      assert.ok(diagonal ? excess > -1e-8 : excess === 0);
      const longer = excess > 1e-8 ? `, paths ${(100 * excess).toFixed(1)}% longer` : "";
      const label = diagonal ? `${name}, diagonals` : name;
      lines.push([label, time(ours.ms), beside(exact, ours), beside(easy, ours) + longer]);
    }
  }
  const heading = `${queryCount} queries, ${side} × ${side}`;
  return table([heading, "Gridwave", named("pathfinding"), named("easystarjs")], lines);
}
