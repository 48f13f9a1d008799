import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solve } from "../../web/library/index.ts";

const page = readFileSync(new URL("../../web/page/lesson.html", import.meta.url), "utf8");

const figureOf = (id) => page.match(new RegExp(`<figure id="${id}">[^]*?</figure>`))[0];

async function runs(id) {
  const [, grid] = figureOf(id).match(/grid="(.*?)"/);
  const found = {};
  for (const algorithm of ["bfs", "dfs", "dijkstra", "greedy", "astar"]) {
    const { output, path, visited } = await solve("free", grid, { algorithm });
    found[algorithm] = { cost: Number(output), moves: path.length - 1, taken: visited };
  }
  return found;
}

test.each([
  ["ripple", ({ bfs }) => [bfs.moves, bfs.taken]],
  ["wander", ({ bfs, dfs }) => [bfs.moves, dfs.moves]],
  ["swamp", ({ bfs, dijkstra }) => [bfs.moves, bfs.cost, dijkstra.cost]],
  ["trap", ({ greedy, dijkstra }) => [greedy.taken, greedy.cost, dijkstra.taken, dijkstra.cost]],
  ["field", ({ astar, dijkstra }) => [astar.taken, dijkstra.taken]],
  ["maze", ({ astar, dijkstra }) => [astar.taken, dijkstra.taken]],
  [
    "hills",
    (all) => [
      all.greedy.cost,
      all.bfs.cost,
      all.astar.cost,
      all.dfs.cost,
      all.astar.taken,
      all.dijkstra.taken,
    ],
  ],
])(
  "the lesson's text under %s has that board's numbers, in both languages",
  async (id, numbersOf) => {
    const wanted = numbersOf(await runs(id)).toSorted();
    const texts = [...figureOf(id).matchAll(/<p lang="..">(.*)<\/p>/g)];
    expect(texts.map(([, text]) => text.match(/\d+/g).map(Number).toSorted())).toEqual([
      wanted,
      wanted,
    ]);
  },
);
