// What the page shows and says of many starts, costs and escapes, held against the board.
import { describe, expect, test } from "vitest";
import { Tone } from "../../web/board/tones.ts";
import { answerFacts } from "../../web/display/explain.ts";
import { legendOf } from "../../web/display/legend.ts";
import { pictureOf } from "../../web/display/scenes.ts";
import { generate } from "../../web/engine/generate.ts";
import { diagnose, galleryGrid } from "../../web/engine/mistakes.ts";
import { Action } from "../../web/engine/trace.ts";
import { problemWords } from "../../web/families/problems.ts";
import { parse, solve } from "../../web/library/index.ts";
import { opened, pointAt, sentence } from "./session.js";

const picture = (session, side) => pictureOf(session, session.board, side);
const firstExample = (id) => `p=${id}&g=${problemWords[id].examples[0].grid}`;

async function everySentence(session) {
  const told = [];
  for (let step = 0; step <= session.playback.timeline.last; step++) {
    await session.playback.seek(step);
    told.push(sentence(session));
  }
  return told;
}

test.each([
  ["boj-7576", "1,0,0/0,-1,1", "1 day · 2 ripe tomatoes", "(0, 1) and 2 more, after 1 day"],
  ["boj-7576", "1,-1/-1,0", "not all are reached · 1 left", "no wave came to (1, 1): -1"],
  ["boj-7576", "0,0/0,0", "not all are reached · 4 left", "No tomato is ripe"],
  ["leetcode-994", "02", "0 minutes · 1 rotten orange", "No orange is fresh"],
  [
    "leetcode-542",
    "011/111",
    "each cell's distance · at most 3 steps · 1 zero",
    "(1, 2), after 3 steps",
  ],
  ["boj-1261", "011/111/110", "3 walls · 4 moves", "4 moves breaks 3 walls"],
  ["boj-4485", "554/391/327", "cost 20 · 4 moves", "5 + 3 + 3 + 2 + 7 = 20"],
  ["boj-4179", "####/#JF#/#..#/#..#", "3 minutes · 2 moves to the border", "(3, 1)"],
  ["boj-4179", "##F/#J./###", "no way out", "(1, 2) just as the fire does"],
  ["cses-1194", "#A#/#M#", "0 moves", "(0, 1) on the border in 0 moves"],
])("%s on %s: %s", async (id, rows, facts, words) => {
  const session = await opened({ problem: id, grid: await parse(id, rows) });
  expect(answerFacts(session).join(" · ")).toBe(facts);
  expect(sentence(session)).toContain(words);
});

test.each([
  "boj-7576",
  "leetcode-994",
  "leetcode-542",
  "boj-1261",
  "boj-4485",
  "boj-4179",
  "cses-1194",
])("%s: a cell's number in playback is its number in the answer", async (id) => {
  const session = await opened(firstExample(id));
  const answer = picture(session);
  await session.playback.seek(({ last }) => last - 1);
  const played = picture(session);
  const cells = [...session.board.grid.cells.keys()].filter(
    // The solver stops the runner at the exit's minute, and the textbook search part of one later.
    (cell) => played.label(cell) && answer.label(cell) && answer.tone(cell) >= Tone.Wave,
  );
  expect(cells.length).toBeGreaterThan(10);
  expect(cells.map(played.label)).toEqual(cells.map(answer.label));
});

describe("many starts", () => {
  test("share one queue, and each cell names its own wave", async () => {
    const session = await opened("p=leetcode-994&g=21112");
    expect((await everySentence(session)).slice(0, 5)).toEqual([
      expect.stringContaining("all 2 rotten oranges in one queue"),
      "Take the rotten orange at (0, 0); 1 neighbour rots in minute 1 and joins the queue.",
      "Take the rotten orange at (0, 4); 1 neighbour rots in minute 1 and joins the queue.",
      "Take (0, 1), in the wave from (0, 0); 1 neighbour rots in minute 2 and joins the queue.",
      "Take (0, 3), in the wave from (0, 4); nothing joins the queue.",
    ]);
    expect(pointAt(session, 0, 3)).toBe("(0, 3): 1 minute from the rotten orange at (0, 4)");
  });

  test("ring the last cell, and cross out those never reached", async () => {
    const scene = picture(await opened("p=leetcode-994&g=21101"));
    expect([...scene.marks.tie]).toEqual([2]);
    expect(scene.tone(4)).toBe(Tone.Dropped);
  });

  test("cross out what is left once the queue has run dry, unless the search never looks", async () => {
    const session = await opened("p=leetcode-994&g=2101&mistake=missed-ignored&step=end");
    const crossed = (side) =>
      [0, 1, 2, 3].filter((cell) => picture(session, side).tone(cell) === Tone.Dropped);
    expect(["right", "wrong"].map(crossed)).toEqual([[3], []]);
    expect(legendOf(session, session.board).map(([name]) => name)).toContain("Never reached");
    await session.playback.seek(1);
    expect(crossed("right")).toEqual([]);
  });

  test("give a number one shade on both boards of a mistake", async () => {
    const session = await opened("p=boj-7576&g=1,0,0,0,1&mistake=bfs-per-source&step=end");
    const [right, wrong] = ["right", "wrong"].map((side) => picture(session, side));
    expect([1, 2, 3].map(wrong.label)).toEqual([1, 2, 3].map(right.label));
    expect([1, 2, 3].map(wrong.tone)).toEqual([1, 2, 3].map(right.tone));
  });

  test.each(["[[0,1],[1,2]]", "0 1\n1 2", "[[0, 1],\n [1, 2]]", "01\n12"])(
    "the matrix %j is right, however it is printed",
    async (output) => {
      const grid = await parse("leetcode-542", "01/11");
      expect(await diagnose("leetcode-542", grid, output)).toMatchObject({ accepted: true });
      const wrong = await diagnose("leetcode-542", grid, output.replace("2", "3"));
      expect([...wrong.differing]).toEqual([3]);
    },
  );
});

describe("costs", () => {
  test("a free move joins the deque's front, and a wall its back", async () => {
    const session = await opened("p=boj-1261&g=01/00&step=1");
    expect(sentence(session)).toBe(
      "Take (0, 0) from the front, at cost 0; 1 open neighbour joins the front at the same cost, and 1 wall joins the back at 1.",
    );
  });

  test.each(["boj-1261", "boj-4485"])("%s: the right search improves no cell", async (id) => {
    const session = await opened(firstExample(id));
    const { cell, action } = session.playback.replay;
    expect(new Set(cell).size).toBe(cell.length);
    expect(action).not.toContain(Action.Skip);
    expect((await everySentence(session)).join()).not.toMatch(/improve|Skip|cheaply/);
  });

  test.each(["boj-1261", "boj-4485"])("%s: a queue improves, and skips", async (problem) => {
    const mistake = "queue-stops-early";
    const session = await opened({ problem, mistake, grid: await galleryGrid(problem, mistake) });
    const { replay } = session.playback.comparison.wrong;
    expect(replay.frontier).toBe("queue");
    const told = await everySentence(session);
    const improves = told.findIndex((line) => line.includes("improves"));
    const [, row, col, before, after] = told[improves]
      .match(/improves \((\d), (\d)\) from (\d) to (\d)/)
      .map(Number);
    await session.playback.seek(improves);
    const cell = row * session.board.grid.cols + col;
    expect(picture(session, "wrong").label(cell)).toBe(`${before}→${after}`);
    expect(pointAt(session, row, col, "wrong")).toContain(`improved from ~${before}~`);
    const skips = told.flatMap((line, step) => (line.includes("Skip") ? step : []));
    expect(skips.length).toBeGreaterThan(0);
    expect(skips.map((step) => replay.action[step])).toEqual(skips.map(() => Action.Skip));
  });
});

describe("an escape", () => {
  test("shows each cell's two times, and the tie that shuts the nearer exit", async () => {
    const session = await opened(firstExample("boj-4179"));
    const scene = picture(session);
    expect([scene.label(3 * 9 + 5), scene.note(3 * 9 + 5)]).toEqual(["1", "3"]);
    expect(pointAt(session, 3, 5)).toBe("(3, 5): the runner at minute 1, the fire at minute 3");
    expect(scene.marks.tie).toContain(1 * 9 + 5);
    expect(scene.label(1 * 9 + 5)).toBe("3=3");
    expect(pointAt(session, 1, 5)).toContain("both at minute 3");
    expect((await everySentence(session)).join()).toContain("(1, 5) just as the fire does");
  });

  test.each(["maze", "caves", "random", "town"])(
    "that is generated as %s has a way out",
    async (pattern) => {
      const { path } = await solve("cses-1194", await generate("cses-1194", pattern, 7, 31, 7));
      expect(path.length).toBeGreaterThan(1);
    },
  );

  test("says of a cell that burns late that the runner's search had ended", async () => {
    const rows = "#.#######/#J.....F#/#########".replaceAll("#", "%23");
    const session = await opened(`p=boj-4179&g=${rows}`);
    expect(pointAt(session, 1, 3)).toBe(
      "(1, 3): the fire at minute 4; the runner's search ended at minute 1, on the border",
    );
    expect(pointAt(session, 1, 6)).toBe("(1, 6): the fire at minute 1");
  });

  test("has no tie across the edge of a row", async () => {
    const session = await opened("p=boj-4179&g=##J/.F#");
    expect(picture(session).marks.tie).toHaveLength(0);
  });

  test("by level, tells one minute of both", async () => {
    const session = await opened("p=boj-4179&g=####/#JF#/#..#/#..#".replaceAll("#", "%23"));
    session.playback.configure({ grain: "level" });
    await session.playback.seek(({ levels }) => levels[1]);
    expect(sentence(session)).toBe(
      "At minute 1 the fire gets to 2 new cells, and then the runner to 1 new, safe cell.",
    );
  });
});

test.each([
  ["p=boj-7576&g=1,0,0", "(0, 2) 칸이고, 2일 걸립니다."],
  ["p=leetcode-542&g=011", "(0, 2) 칸이고, 거리 2입니다."],
  [
    "p=boj-4179&g=%23%23F/%23J./%23%23%23&mistake=tie-with-fire",
    "오답 쪽만 사람 쪽 탐색에서 (1, 2) 칸을 큐에 넣습니다.",
  ],
])("%s reads as Korean", async (link, words) => {
  const session = await opened(link);
  if (session.playback.comparison) await session.playback.seek(({ pause }) => pause);
  session.configure({ language: "ko" });
  expect(sentence(session)).toContain(words);
});
