// Other moves, and keys: each sentence is held against the board beside it.
import { describe, expect, test } from "vitest";
import { currentCell } from "../../web/board/replay.ts";
import { answerFacts } from "../../web/display/explain.ts";
import { layersOffered } from "../../web/display/layers.ts";
import { legendOf } from "../../web/display/legend.ts";
import { pictureOf } from "../../web/display/scenes.ts";
import { read } from "../../web/engine/read.ts";
import { Action } from "../../web/engine/trace.ts";
import { problemWords } from "../../web/families/problems.ts";
import { solve } from "../../web/library/index.ts";
import { drawLines } from "../../web/render/draw-lines.ts";
import { centreOf, layOut } from "../../web/render/viewport.ts";
import { opened, pointAt, sentence } from "./session.js";

async function example(problem, index = 0) {
  const { grid: text, breaks, goal } = problemWords[problem].examples[index];
  return opened({ problem, grid: (await read(problem, text, { breaks, goal })).grid });
}

const pictureIn = (session) => pictureOf(session, session.board);

test.each([
  ["p=leetcode-1091&g=01/10", "2 cells, 1 move", "1 move + the start = 2 cells"],
  ["p=leetcode-1091&g=10/00", "no path", "The start is a wall"],
  ["p=boj-7562&g=A.../.B../..../....", "4 moves", "first lands on B after 4 moves"],
  ["p=boj-7562&g=A../.B./...", "no path", "ran dry after 8 cells, at most 4 moves"],
  ["p=boj-1600&g=0100/0100&breaks=3", "2 moves, uses 1 of 3 jumps", "1 step + 1 jump = 2 moves"],
  ["p=boj-1194&g=f0.F..1", "7 moves, takes key f", "1 to key f + 6 to the exit = 7 moves"],
  ["p=boj-1194&g=a.0.1", "2 moves, takes no key", "2 moves away, with no key"],
  ["p=boj-1194&g=b0A1a", "no path", "ran dry after 2 cells"],
  ["p=boj-1194&g=0..", "no path", "There is no exit"],
  ["p=programmers-159993&g=SEL", "3 seconds", "2 to the lever + 1 to the exit = 3 seconds"],
  ["p=programmers-159993&g=SEXL", "no path", "The lever is out of reach"],
  ["p=programmers-159993&g=SOLXE", "no path", "The lever is 2 moves away, but no way"],
])("the answer of %s is explained", async (link, facts, words) => {
  const session = await opened(link);
  expect(answerFacts(session).join(", ")).toBe(facts);
  expect(sentence(session)).toContain(words);
});

test.each([
  ["p=boj-1600&g=000/000&breaks=1&step=1", "3 unvisited neighbours join the queue. 1 of them is a"],
  ["p=boj-1600&g=0100/1100&breaks=1&step=2", "No jump is left."],
  ["p=boj-1194&g=a0A1&step=1", "Door A stays shut without key a."],
  ["p=boj-1194&g=a0A1&step=2", "It has just picked up key a"],
  ["p=boj-1194&g=a0A1&step=3", "Take (0, 1) again, since with key a it is a different state"],
  ["p=programmers-159993&g=SEL&step=2", "it stays shut until the lever is pulled"],
])("the step of %s is explained", async (link, words) => {
  expect(sentence(await opened(link))).toContain(words);
});

describe.each(["leetcode-1091", "boj-7562", "boj-1600"])("in %s", (problem) => {
  test("a step draws a move to each neighbour that it says joins, one further on", async () => {
    const session = await example(problem);
    for (const [step, action] of session.playback.replay.action.entries()) {
      if (action !== Action.Take) continue;
      await session.playback.seek(step);
      const { routes, label } = pictureIn(session);
      const here = currentCell(session.playback.moment);
      expect(routes).toHaveLength(Number(sentence(session).match(/(\d+) unvisited/)?.[1] ?? 0));
      for (const [from, to] of routes) expect([from, label(to) - label(from)]).toEqual([here, 1]);
    }
  });
});

test("a cell that is passed twice has no number, and pointing tells of each pass", async () => {
  const session = await opened("p=boj-1194&g=a.0A1");
  const { label } = pictureIn(session);
  expect([0, 1, 2, 3, 4].map(label)).toEqual(["2", "", "", "5", "6"]);
  expect(pointAt(session, 0, 1)).toBe("(0, 1): 1 move with no key; again at 3 moves with key a");
});

test("a cell of the path tells if another way comes sooner", async () => {
  expect(pointAt(await example("boj-1194"), 4, 3)).toContain(
    "13 moves with key a; the search first came after 3",
  );
  expect(pointAt(await example("boj-1600"), 2, 0)).toBe("(2, 0): 2 moves with no jump made");
  expect(pointAt(await example("boj-1600"), 5, 5)).toMatch(
    /8 moves with 1 jump made; or \d moves by/,
  );
});

test("the layers on offer are the sets of keys, and once recorded those that are held", async () => {
  const { view, playback } = await opened("p=boj-1194&g=0aAc1");
  const names = (replay) => layersOffered(view.layers, replay).map(view.layers.name);
  expect(names()).toEqual(["No key", "Key a", "Key c", "Keys a, c"]);
  expect(names(playback.replay)).toEqual(["No key", "Key a", "Keys a, c"]);
});

test("the legend names each kind of piece that is on the board, once", async () => {
  const session = await opened("p=boj-1194&g=0ab1");
  const names = legendOf(session, session.board).map(([name]) => name);
  expect(names.filter((name) => /Start|Exit|Key|Door/.test(name))).toEqual([
    "Start",
    "Exit",
    "Key",
  ]);
});

describe("the line of a path", () => {
  /** Its points, in cells from the middle of the first cell. */
  async function pointsOf(link) {
    const session = await opened(link);
    const layout = layOut(session.board.grid, 600, 600);
    const drawn = [];
    const surface = { lines: (runs) => drawn.push(...runs) };
    drawLines({ surface, scene: pictureIn(session), layout, palette: {} }, false);
    const origin = centreOf(layout, 0);
    const lengths = drawn[0].map((pixels, at) => (pixels - origin[at % 2]) / layout.cell);
    return lengths.flatMap((x, at) => (at % 2 ? [] : [{ x, y: lengths[at + 1] }]));
  }

  test("is straight for diagonals", async () => {
    expect(await pointsOf("p=leetcode-1091&g=000/000/000")).toHaveLength(2);
  });

  test("bows upwards for a jump", async () => {
    const between = (await pointsOf("p=boj-1600&g=011/110&breaks=1")).slice(1, -1);
    expect(between.length).toBeGreaterThan(0);
    for (const { x, y } of between) expect(y).toBeLessThan(x / 2);
  });

  test("comes back in a lane of its own", async () => {
    const lanes = (await pointsOf("p=boj-1194&g=a.0A1")).filter(({ x }) => Math.round(x) === 1);
    expect(new Set(lanes.map(({ y }) => Math.sign(y)))).toEqual(new Set([-1, 1]));
  });
});

describe("an example makes its point:", () => {
  const solveFirst = (id, as, options) => solve(as, problemWords[id].examples[0].grid, options);

  test("the cracks leave no path in four directions", async () => {
    expect((await solveFirst("leetcode-1091", "boj-2206", { breaks: 0 })).output).toBe("-1");
  });

  test("the last wall takes a jump", async () => {
    expect((await solveFirst("boj-1600", "boj-1600", { breaks: 0 })).output).toBe("-1");
    expect(answerFacts(await example("boj-1600"))).toContain("uses 2 of 2 jumps");
  });

  test("jumps are left over, and a key is left lying", async () => {
    expect(answerFacts(await example("boj-1600", 1))).toContain("uses 2 of 3 jumps");
    expect(answerFacts(await example("boj-1194", 1))).toContain("takes no key");
  });
});
