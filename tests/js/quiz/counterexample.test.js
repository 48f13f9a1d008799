import { expect, test } from "vitest";
import { mistakes } from "../../../web/engine/generated/mistakes.ts";
import { galleryGrid } from "../../../web/engine/mistakes.ts";
import { decodeLink } from "../../../web/links/link.ts";
import { set, told } from "./harness.js";

async function draw(exercise, keys) {
  const { problem } = exercise.board;
  exercise.session.edit({ problem, grid: (await decodeLink(`p=${problem.id}&${keys}`)).grid });
  await exercise.check();
  return told(exercise);
}

const all = mistakes.flatMap(({ id, problems }) => problems.map((problem) => [problem, id]));

test.each(all)(
  "%s, %s: the known grid is kept back, can be drawn, and counts",
  async (problem, mistake) => {
    const grid = await galleryGrid(problem, mistake);
    const exercise = await set({ problem, grid, mistake, quiz: "counterexample" });
    const { session, board } = exercise;
    expect(board.grid).not.toEqual(grid);
    expect([session.history.canUndo, session.playback.mistake]).toEqual([false, undefined]);
    expect(Math.max(grid.rows, grid.cols)).toBeLessThanOrEqual(40);
    session.edit({ problem: board.problem, grid });
    await exercise.check();
    expect([exercise.verdict.kind, session.playback.mistake]).toEqual(["right", mistake]);
  },
);

test("a wrong try is told what the two searches did", async () => {
  const exercise = await set("p=boj-2206&g=00/00&mistake=flat-visited&quiz=counterexample");
  expect(exercise.board.grid.rows).toBe(2);
  expect(await draw(exercise, "g=00/00")).toMatch(
    /^Not yet: here the two take the very same steps, and both print 3\. Hint/,
  );
  expect(await draw(exercise, "g=010/000")).toMatch(
    /differ from step \d, but the mistake prints 4, which is right/,
  );
  expect(await draw(exercise, "g=10/00")).toContain("its start or its goal is a wall");
  expect(await draw(exercise, "g=00110/10010&goal=0,4")).toContain("belong in their corners");
  expect(await draw(exercise, "g=00110/10010&goal=1,4")).toBe(
    "Yes, it fails here. The mistake prints -1, where the answer is 6.",
  );
});

test("a grid that the judge would not give is told what it lacks", async () => {
  const house = await set("p=leetcode-317&g=01&mistake=manhattan&quiz=counterexample");
  expect(await draw(house, "g=000")).toContain("it needs a cell of “Building”");
  const maze = await set("p=boj-2178&g=11/11&mistake=right-and-down-only&quiz=counterexample");
  expect(await draw(maze, "g=10/01")).toContain("always have a path");
});

test("it states the order that it was given", async () => {
  const exercise = await set(
    "p=boj-2206&g=00/00&mistake=flat-visited&order=RDLU&quiz=counterexample",
  );
  expect(exercise.assumptions).toEqual([
    "Neighbours are tried in the order right, down, left, up.",
  ]);
});

test.each(["bfs", "dfs", "greedy"])(
  "%s can be fooled, with diagonals or without",
  async (algorithm) => {
    for (const diagonal of [0, 1]) {
      const exercise = await set(
        `p=free&g=A.B&algorithm=${algorithm}&diagonal=${diagonal}&quiz=counterexample`,
      );
      await exercise.check();
      expect(told(exercise)).toContain("costs 2, and none is cheaper");
      await exercise.reveal();
      expect([exercise.done, exercise.board.grid.rivals]).toEqual([true, ["dijkstra"]]);
    }
  },
);

test("with nothing to expose, it asks for a mistake", async () => {
  for (const link of ["p=boj-2206&g=00/00", "p=free&g=A.B&algorithm=astar"]) {
    await expect(set(`${link}&quiz=counterexample`)).rejects.toMatchObject({ facts: ["mistake"] });
  }
});
