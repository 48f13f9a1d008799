import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { paint } from "../../web/board/edit.ts";
import { answerFacts } from "../../web/display/explain.ts";
import { layersApart, layerTitle } from "../../web/display/layers.ts";
import { legendOf } from "../../web/display/legend.ts";
import { frontiersOf, waitingOn } from "../../web/display/panes.ts";
import { titleOf } from "../../web/display/poster.ts";
import { sceneAt } from "../../web/display/scenes.ts";
import { algorithms } from "../../web/engine/generated/algorithms.ts";
import { write } from "../../web/engine/read.ts";
import { problemWords } from "../../web/families/problems.ts";
import { parse, solve } from "../../web/library/index.ts";
import { decodeLink, encodeLink } from "../../web/links/link.ts";
import { layOutPanes } from "../../web/render/panes.ts";
import { gridwave } from "./command-line.js";
import { opened, pointAt, sentence } from "./session.js";

const swamp = "...../A595B/.###.";
const linkTo = (rows, keys) => `p=free&g=${encodeURIComponent(rows)}&${keys}`;

describe("the library", () => {
  test.each([
    [{}, "6"],
    [{ algorithm: "bfs" }, "20"],
    [{ algorithm: "astar" }, "6"],
    [{ algorithm: "greedy" }, "20"],
    [{ diagonal: true }, "4.82842712"],
    [{ goal: [2, 1] }, "-1"],
  ])("%o gives %s", async (options, output) => {
    expect((await solve("free", swamp, options)).output).toBe(output);
  });

  test("a diagonal step cuts no corner", async () => {
    expect((await solve("free", "A#/.B", { diagonal: true })).output).toBe("2");
  });

  test("a Moving AI map opens", async () => {
    const map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
    expect((await solve("free", map, { goal: [0, 2], diagonal: true })).output).toBe("4");
  });

  test.each([
    ["free", { algorithm: "A*" }, /bfs, dfs, dijkstra, astar or greedy/],
    ["free", { diagonal: "yes" }, /diagonal/],
    ["boj-2178", { algorithm: "bfs" }, /algorithm/],
  ])("%s refuses %o", async (problem, options, message) => {
    await expect(solve(problem, "11/11", options)).rejects.toThrow(message);
  });

  test("an end's letter is not written over the cost under it", async () => {
    const grid = { ...(await parse("free", swamp)), start: [1, 1] };
    expect(await write("free", grid, "bare")).toBe("...../.595./.###.");
  });
});

test("the command takes an algorithm and diagonals, and a race in a link", async () => {
  const run = (...args) => gridwave(args, swamp);
  expect((await run("solve", "free", "--algorithm", "bfs")).stdout).toBe("20\n");
  expect((await run("solve", "free", "--diagonal")).stdout).toBe("4.82842712\n");
  expect((await run("solve", "free", "--algorithm", "bfs astar")).status).toBe(2);
  const race = ["free", "--algorithm", "bfs astar"];
  expect((await run("link", ...race)).stdout).toContain("&algorithm=bfs+astar");
  expect((await run("image", ...race)).stdout).toContain("BFS · cost 20 (+14)");
});

describe("a link", () => {
  test("keeps a race and its diagonals", async () => {
    const linked = await decodeLink(linkTo(swamp, "algorithm=dfs,greedy,bfs&diagonal"));
    expect(linked.grid).toMatchObject({
      algorithm: "dfs",
      rivals: ["greedy", "bfs"],
      diagonal: true,
    });
    expect(await decodeLink(await encodeLink(linked))).toEqual(linked);
  });

  test.each([
    "p=free&algorithm=quick",
    "p=free&algorithm=bfs+bfs",
    `p=free&algorithm=${algorithms.join("+")}`,
    "p=boj-2178&g=11&diagonal=1",
  ])("%s is refused", async (link) => {
    await expect(decodeLink(link)).rejects.toMatchObject({ info: { reason: "linkBadValue" } });
  });
});

describe("each example makes its point", () => {
  async function resultsOf(name) {
    const example = problemWords.free.examples.find((each) => each.en.name === name);
    const solutions = example.algorithms.map((algorithm) =>
      solve("free", example.grid, { algorithm }),
    );
    return (await Promise.all(solutions)).map(({ output, path, visited }) => [
      Number(output),
      path.length,
      visited,
    ]);
  }

  // For each search: its cost, the cells of its path, and the cells that it takes.
  test.each([
    ["Fewest steps", [40, 9, 51], [14, 15, 40]],
    ["Greedy's trap", [22, 23, 23], [16, 17, 29]],
    ["Open field", [9, 10, 89], [9, 10, 10]],
    ["Maze", [52, 53, 59], [52, 53, 57]],
    ["Depth first", [6, 7, 32], [28, 29, 29]],
  ])("%s", async (name, ...results) => {
    expect(await resultsOf(name)).toEqual(results);
  });
});

describe("one search", () => {
  test.each([
    ["bfs", "Queue", "Take (1, 0), which has waited longest. Then 3 neighbours join the queue."],
    ["dfs", "Stack", "Take (1, 0), from the top of the stack. Then 3 neighbours join the stack."],
    [
      "dijkstra",
      "Heap",
      "Take (1, 0), with the least cost so far: 0. Then 3 neighbours join the heap.",
    ],
    [
      "astar",
      "Heap",
      "Take (1, 0), with the least f: g 0 + h 4 = f 4. Then 3 neighbours join the heap.",
    ],
    [
      "greedy",
      "Heap",
      "Take (1, 0), which looks nearest to the goal: h 4. Then 3 neighbours join the heap.",
    ],
  ])("%s has its own frontier and its own sentence", async (algorithm, frontier, said) => {
    const session = await opened(linkTo(swamp, `algorithm=${algorithm}&step=1`));
    expect(sentence(session)).toBe(said);
    expect(waitingOn(session, session.board, "right", 1, 9).title).toMatch(frontier);
  });

  test("a path that is not the cheapest says by how much", async () => {
    const session = await opened(linkTo(swamp, "algorithm=greedy"));
    expect(sentence(session)).toMatch(
      "costs 20. That is 14 more than the cheapest, which costs 6.",
    );
  });

  test("pointing in A* gives g + h = f", async () => {
    const session = await opened(linkTo(swamp, "algorithm=astar"));
    expect(pointAt(session, 0, 1)).toBe("(0, 1): g 2 + h 4 = f 6");
    await session.playback.seek(1);
    expect(pointAt(session, 1, 1)).toBe("(1, 1): g 5 + h 3 = f 8 · in the heap · costs 5 to enter");
  });

  test("no two entries of the legend have one name", async () => {
    const session = await opened(linkTo(swamp, "step=1"));
    const names = legendOf(session, session.board).map(([name]) => name);
    expect(names).toEqual([...new Set(names)]);
  });

  test("playback agrees with the answer, and a heap lists its least first", async () => {
    const row = fc.string({ unit: fc.constantFrom(..."....#259"), minLength: 4, maxLength: 4 });
    const rows = fc
      .array(row, { minLength: 4, maxLength: 4 })
      .map((all) => `A.../${all.join("/")}/...B`);
    const agrees = async (grid, algorithm, diagonal) => {
      const session = await opened(linkTo(grid, `algorithm=${algorithm}&diagonal=${+diagonal}`));
      const { board, solved, playback } = session;
      const { replay, timeline } = playback;
      expect(replay.visited.at(-1)).toBe(solved.solution.visited);
      const walked = sceneAt(session, board, "right", timeline.last - 1).path;
      expect(walked.toReversed()).toEqual([...solved.solution.path]);
      if (replay.frontier !== "heap") return;
      for (let step = 0; step < timeline.last; step++) {
        const { chips } = waitingOn(session, board, "right", step, Infinity);
        const keys = chips.map(({ text }) => Number(text.split(": ")[1]));
        expect(keys).toEqual(keys.toSorted((one, other) => one - other));
      }
    };
    const property = fc.asyncProperty(rows, fc.constantFrom(...algorithms), fc.boolean(), agrees);
    await fc.assert(property, { seed: 16, numRuns: 60 });
  });
});

describe("a race", () => {
  const race = (keys = "") => opened(linkTo(swamp, `algorithm=bfs+astar+greedy&${keys}`));
  const titles = (session, step = session.playback.step) =>
    layersApart(session, step, 800, 600).map((racer) =>
      layerTitle(session, step, racer).join(", "),
    );

  test("ends with each one's cost, its excess and its cells", async () => {
    const session = await race();
    expect(titles(session)).toEqual([
      "BFS · cost 20 (+14), 10 cells taken",
      "A* · cost 6, 7 cells taken",
      "Greedy · cost 20 (+14), 5 cells taken",
    ]);
    expect(sentence(session)).toBe(
      "The cheapest path costs 6, and A* finds it. BFS pays 14 more. Greedy pays 14 more. Greedy takes the fewest cells, 5.",
    );
  });

  test("runs on one timeline, each board as its search would be alone", async () => {
    const session = await race("step=6");
    expect(sentence(session)).toBe(
      "Greedy took the goal at step 5. BFS takes (1, 2). A* takes (0, 4).",
    );
    for (const [racer, algorithm] of ["bfs", "astar", "greedy"].entries()) {
      const alone = await opened(linkTo(swamp, `algorithm=${algorithm}`));
      const labels = (from, layer) =>
        Array.from(
          from.board.grid.cells.keys(),
          sceneAt(from, from.board, "right", 6, layer).label,
        );
      expect(labels(session, racer)).toEqual(labels(alone));
    }
    const frontiers = frontiersOf(session).map((whose) =>
      waitingOn(session, session.board, whose, 6, 9),
    );
    expect(frontiers.map(({ title }) => title.split(" · ")[1])).toEqual(["Queue", "Heap", "Heap"]);
  });

  test("keeps back what a search pays over the cheapest until the last step", async () => {
    const session = await race("answer=hidden");
    const { last } = session.playback.timeline;
    await session.playback.seek(6);
    expect(titles(session)[2]).toBe("Greedy · cost 20, 5 cells taken");
    for (let step = 0; step < last; step++) expect(titles(session, step).join()).not.toMatch("+");
    expect(titles(session, last)[2]).toMatch("(+14)");
  });

  test("a stroke reruns them all", async () => {
    const session = await race();
    session.edit(paint(session.board, [1, 1], [1, 3], 1));
    await expect
      .poll(() => titles(session).map((title) => title.match(/cost \d+/)?.[0]))
      .toEqual(Array(3).fill("cost 4"));
  });

  test("a hidden answer shows no cost, and comes out only when the race is over", async () => {
    const session = await race("answer=hidden");
    const { playback, board } = session;
    expect(titles(session).join()).not.toMatch(/\d/);
    for (let step = 0; step < playback.timeline.last; step++) {
      expect([playback.step, playback.hidden, answerFacts(session)]).toEqual([step, true, []]);
      const said = [titleOf(session, board), sentence(session), ...titles(session)];
      expect(said.join()).not.toMatch(/least|cheapest path costs|\(\+/);
      await playback.move(1);
    }
    expect(answerFacts(session)[0]).toBe("least cost 6");
  });

  test("a hidden one neither opens nor is shared at a step where one has found the goal", async () => {
    expect((await race("answer=hidden&step=3")).playback.step).toBe(3);
    const { playback } = await race("answer=hidden&step=6");
    expect(playback.step).toBe(0);
    await playback.seek(6);
    expect([playback.step, playback.view.step, playback.view.answer]).toEqual([
      6,
      undefined,
      "hidden",
    ]);
    playback.cue(6);
    expect(playback.step).toBe(0);
  });

  test.each([
    [{ rows: 20, cols: 5 }, 4],
    [{ rows: 10, cols: 12 }, 2],
    [{ rows: 4, cols: 40 }, 1],
  ])("four boards of %o stand in %i columns, where their cells are largest", (size, columns) => {
    const panes = layOutPanes(size, 4, 1000, 700, { lines: 2, width: 180 });
    expect(new Set(panes.map(({ x }) => x)).size).toBe(columns);
  });
});
