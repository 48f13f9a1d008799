import { describe, expect, test } from "vitest";
import { lastStep } from "../../web/board/replay.ts";
import { Tone } from "../../web/board/tones.ts";
import { mistakes } from "../../web/engine/generated/mistakes.ts";
import { compare, diagnose, galleryGrid } from "../../web/engine/mistakes.ts";
import { problemOf } from "../../web/engine/problems.ts";
import { Action } from "../../web/engine/trace.ts";
import { replayOf } from "../../web/families/digests.ts";
import { view as houseView } from "../../web/families/house/view.ts";
import { mistakeWords } from "../../web/families/mistakes.ts";
import { view as regionsView } from "../../web/families/regions/view.ts";
import { rethrowInEnglish } from "./english.js";

function gridOf(text, options = {}) {
  const rows = text.split("/");
  const cells = Uint8Array.from(rows.join(""), Number);
  return { rows: rows.length, cols: rows[0].length, cells, ...options };
}

const filled = (side, digit) => Array(side).fill(digit.repeat(side)).join("/");

describe("a mistake gives its known wrong answer", () => {
  const comb = `01000100/${"01010100/".repeat(6)}00010100`;
  const town = "02022022/02221012/00010200/20020220/00020000";
  test.each([
    ["boj-2206", "flat-visited", "00110/10010", "6", "-1"],
    ["boj-14442", "flat-visited", comb, "29", "-1", 1],
    ["leetcode-1293", "flat-visited", "01000/11011/11011/00011/00111/10110", "11", "-1", 3],
    ["boj-2206", "break-when-stuck", "01/00/10/00/01/00/10/00/01/00", "13", "15"],
    ["boj-2206", "start-is-goal", "0", "1", "-1"],
    ["leetcode-1293", "dfs-memo", "000000/101010/100011/111110", "8", "12", 1],
    ["boj-16946", "counted-twice", "000/010/000", "000\n090\n000", "000\n030\n000"],
    ["boj-16946", "no-mod", "00000/10000", "00000\n00000", "00000\n100000"],
    ["boj-16946", "mod-in-place", "00000000010", "00000000010", "00000000000"],
    ["programmers-1844", "moves-not-cells", "11", "2", "1"],
    ["programmers-1844", "rows-cols-swapped", "11", "2", "-1"],
    ["programmers-1844", "dfs-first-path", filled(5, "1"), "9", "25"],
    ["leetcode-317", "manhattan", town, "11", "5"],
    ["leetcode-317", "unreached-building", "11/01", "-1", "2"],
    ["leetcode-317", "through-buildings", "11/01", "-1", "4"],
    ["boj-2667", "sizes-unsorted", "11111/11111/00000/11100/00000", "2\n3\n10", "2\n10\n3"],
    ["leetcode-827", "all-land", "1", "1", "0"],
    ["leetcode-827", "counted-twice", "11/10", "4", "7"],
  ])("%s: %s", async (problem, mistake, rows, right, wrong, breaks) => {
    const grid = gridOf(rows, { breaks });
    expect(await diagnose(problem, grid, right)).toMatchObject({ accepted: true, matches: [] });
    expect((await diagnose(problem, grid, wrong)).matches).toContain(mistake);
  });
});

describe("a slow mistake counts its visits", () => {
  const pillars = gridOf(`${"0".repeat(21)}${`/0${"10".repeat(10)}/${"0".repeat(21)}`.repeat(10)}`);
  test.each([
    ["boj-2206", "bfs-per-wall", pillars, 34200],
    ["boj-16946", "bfs-per-wall", pillars, 34200],
    ["programmers-1844", "mark-on-pop", gridOf(filled(8, "1")), 12869],
  ])("%s: %s", async (problem, mistake, grid, visits) => {
    const { right, wrong } = await compare(problem, mistake, grid);
    expect(wrong).toMatchObject({ visits, output: right.output, capped: false });
  });

  test("backtracking walks all 8512 paths across an open 5 × 5", async () => {
    const { wrong } = await compare("programmers-1844", "backtracking", gridOf(filled(5, "1")));
    expect(wrong.trace.cell.filter((cell) => cell === 24).length).toBe(8512);
  });

  test("and is stopped, however deep it goes", async () => {
    const { right, wrong } = await compare("boj-2206", "backtracking", gridOf(filled(300, "0")));
    expect(right).toMatchObject({ output: "599", visits: 90000, capped: false });
    expect(wrong).toMatchObject({ output: "", capped: true });
  });
});

describe("right and wrong part where the bug bites", () => {
  test.each([
    ["programmers-1844", "moves-not-cells", "111/101/111", Action.Answer],
    ["boj-2667", "sizes-unsorted", "1101/0000/0000/0000", Action.Answer],
    ["boj-16946", "counted-twice", "000/010/000", Action.Wall],
    ["leetcode-317", "unreached-building", "0110", Action.Drop],
    ["leetcode-317", "manhattan", "10020", Action.Take],
  ])("%s: %s", async (problem, mistake, rows, action) => {
    const { wrong, divergence } = await compare(problem, mistake, gridOf(rows));
    expect(wrong.trace.action[divergence.step]).toBe(action);
  });

  test("one flag per cell parts at the cell that it shuts out, not at a step back", async () => {
    const { right, divergence } = await compare("boj-2206", "flat-visited", gridOf("00110/10010"));
    const { cell, layer, joined } = right.trace;
    const firstToJoin = joined[divergence.step - 1];
    expect([cell[firstToJoin], layer[firstToJoin]]).toEqual([1 * 5 + 1, 0]);
  });

  test("and never on a grid where it does not", async () => {
    expect((await compare("boj-16946", "counted-twice", gridOf("010"))).divergence).toBeUndefined();
  });
});

test("every mistake has its words, and is recognised by its output on its gallery grid", async () => {
  expect(Object.keys(mistakeWords).sort()).toEqual(mistakes.map(({ id }) => id).sort());
  for (const { id, slow, problems } of mistakes) {
    for (const problem of problems) {
      const grid = await galleryGrid(problem, id);
      const { wrong } = await compare(problem, id, grid);
      const { accepted, matches } = await diagnose(problem, grid, wrong.output);
      expect([problem, id, accepted, matches.includes(id)]).toEqual([problem, id, slow, !slow]);
    }
  }
});

test("a mistake that its problem cannot make is an error that lists those it can", async () => {
  await expect(galleryGrid("leetcode-317", "flat-visited").catch(rethrowInEnglish)).rejects.toThrow(
    /manhattan/,
  );
});

describe("an output as people paste it", () => {
  const walls = gridOf("101/010/101");
  test.each([
    ["303\r\n050\r\n303\r\n", false],
    ["\uFEFF303 \n050\u00a0\n303\n\n", false],
    ["3 0 3\n0 5 0\n3 0 3", true],
    ["[3, 0, 3]\n[0, 5, 0]\n[3, 0, 3]", true],
  ])("%j is right", async (output, misspaced) => {
    expect(await diagnose("boj-16946", walls, output)).toMatchObject({ accepted: true, misspaced });
  });

  test.each([
    ["303\n060\n304", [4, 8]],
    ["3 0 3\n0 15 0\n3 0 3", [4]],
    ["303\n05", [5, 6, 7, 8]],
    ["303\n0500\n303", [5]],
  ])("%j differs at %j", async (output, cells) => {
    const { accepted, differing } = await diagnose("boj-16946", walls, output);
    expect([accepted, [...differing]]).toEqual([false, cells]);
  });

  test("that no mistake prints matches none", async () => {
    const diagnosis = await diagnose("boj-2206", gridOf("00110/10010"), "99");
    expect(diagnosis).toMatchObject({ accepted: false, matches: [], untried: false });
  });

  test("for a grid too large to record says that no mistake was tried", async () => {
    const grid = { rows: 2001, cols: 2000, cells: new Uint8Array(2001 * 2000) };
    expect(await diagnose("cses-1192", grid, "2")).toMatchObject({ matches: [], untried: true });
    const { right, wrong } = await compare("cses-1192", "mark-on-pop", grid);
    expect([right.output, right.trace, wrong.capped]).toEqual(["1", undefined, true]);
  });

  test.each([
    ["YES\n3\nRRD", true],
    ["YES\n3\nRDR", true],
    ["YES\n3\nDRR", false],
    ["YES\n3\nRRR", false],
    ["YES\n3\nRRU", false],
    ["YES\n3\nRRd", false],
    ["YES\n5\nRLRRD", false],
    ["YES\n3", false],
    ["NO", false],
  ])("%j, for a route, is accepted: %s", async (output, accepted) => {
    const grid = gridOf("000/100", { start: [0, 0], goal: [1, 2] });
    expect((await diagnose("cses-1193", grid, output)).accepted).toBe(accepted);
  });
});

test("each wall shows its digit from its own step on, though floods come between them", async () => {
  const board = { problem: problemOf("boj-16946"), grid: gridOf("0101001") };
  const { wrong } = await compare("boj-16946", "bfs-per-wall", board.grid);
  const replay = replayOf(board, wrong.trace);
  const digitsAt = (step) =>
    [1, 3, 6].map(regionsView(board, "en").sceneAt({ replay, step }).label);
  expect(digitsAt(replay.action.indexOf(Action.Wall))).toEqual(["3", "", ""]);
  expect(digitsAt(lastStep(replay))).toEqual(["3", "4", "3"]);
});

test("land that misses a building is crossed out only by a search that drops it", async () => {
  const board = { problem: problemOf("leetcode-317"), grid: gridOf("011") };
  const { right, wrong, divergence } = await compare(
    "leetcode-317",
    "unreached-building",
    board.grid,
  );
  const [rightly, wrongly] = [right, wrong].map(({ trace }) => {
    const replay = replayOf(board, trace);
    return houseView(board, "en").sceneAt({ replay, step: divergence.step });
  });
  expect([rightly.tone(0), rightly.label(0)]).toEqual([Tone.Dropped, ""]);
  expect(wrongly.tone(0)).not.toBe(Tone.Dropped);
  expect(wrongly.label(0)).toBe("1");
});
