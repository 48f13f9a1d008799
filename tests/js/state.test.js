import fc from "fast-check";
import { expect, test } from "vitest";
import { neighboursOf } from "../../web/board/board.ts";
import { convert, paint, resize } from "../../web/board/edit.ts";
import { isBlank } from "../../web/board/tiles.ts";
import { problemOf, problemTable } from "../../web/engine/problems.ts";
import { shadeRegions } from "../../web/families/common/shades.ts";
import { regionName } from "../../web/families/regions/regions.ts";
import { solve } from "../../web/library/index.ts";
import { History } from "../../web/model/history.ts";
import { advance, pace } from "../../web/model/player.ts";
import {
  frameSnippet,
  isLocal,
  markdownSnippet,
  siteFolder,
} from "../../web/page/share/snippets.ts";
import { pieceSide } from "../../web/render/draw-marks.ts";
import { centreOf, layOut, positionAt, zoomed } from "../../web/render/viewport.ts";

const seeded = { seed: 1, numRuns: 100 };
const boardOf = (id, rows, cols, digits) => ({
  problem: problemOf(id),
  grid: { rows, cols, cells: digits ? Uint8Array.from(digits) : new Uint8Array(rows * cols) },
});
const position = fc.tuple(fc.nat(11), fc.nat(11));

test("a stroke is one region, with both its ends in it", () =>
  fc.assert(
    fc.asyncProperty(position, position, async (from, to) => {
      const { grid } = paint(boardOf("boj-2206", 12, 12), from, to, 1);
      const { sizes } = await solve("leetcode-695", grid);
      expect([...sizes]).toEqual([Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) + 1]);
      expect(grid.cells[to[0] * 12 + to[1]]).toBe(1);
    }),
    seeded,
  ));

test("a picture goes to any problem and back, and is a valid input there", async () => {
  const board = boardOf("boj-2206", 2, 3, "010100");
  for (const problem of problemTable) {
    const there = convert(board, problem);
    await expect(solve(problem.id, there.grid)).resolves.toMatchObject({ rows: 2, cols: 3 });
    if (isBlank(problem)) continue;
    expect(convert(there, board.problem).grid.cells).toEqual(board.grid.cells);
  }
});

test("an end that a resize cuts off goes to its corner, on open ground", () => {
  const board = boardOf("cses-1193", 2, 3, "000010");
  Object.assign(board.grid, { start: [0, 0], goal: [1, 2] });
  expect(resize(board, 2, 2).grid).toMatchObject({ goal: [1, 1], cells: Uint8Array.from("0000") });
});

test("regions on either side of a wall have different shades", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(1), { minLength: 144, maxLength: 144 }), async (digits) => {
      const { grid } = boardOf("boj-16946", 12, 12, digits);
      const { labels, sizes } = await solve("boj-16946", grid);
      const shades = shadeRegions(labels, 12, sizes.length);
      for (const cell of digits.keys()) {
        const around = new Set(neighboursOf(grid, cell).map((other) => labels[other]));
        around.delete(-1);
        expect(new Set([...around].map((label) => shades[label])).size).toBe(around.size);
      }
    }),
    seeded,
  ));

test("regions are named as a spreadsheet's columns are", () => {
  expect([0, 25, 26, 701, 702].map(regionName)).toEqual(["A", "Z", "AA", "ZZ", "AAA"]);
});

test("an edit after an undo ends the redos", () => {
  const [first, second, third] = [1, 2, 3].map((cols) => boardOf("boj-2206", 1, cols));
  const history = new History();
  history.remember(first);
  expect(history.undo(second)).toBe(first);
  history.remember(first);
  expect(history.canRedo).toBe(false);
  expect(history.undo(third)).toBe(first);
});

test("playback by level goes to the next rest either way, and a large search plays in seconds", () => {
  const timeline = { last: 9, levels: Int32Array.of(0, 3, 6, 9) };
  const moves = [
    [4, 1],
    [3, 1],
    [4, -1],
    [3, -1],
    [0, -1],
    [8, 5],
  ];
  expect(moves.map(([step, by]) => advance(timeline, step, "level", by))).toEqual([
    6, 6, 3, 0, 0, 9,
  ]);
  expect(2e6 / pace({ ...timeline, last: 2e6 }, "step")).toBeCloseTo(15);
});

test("zooming keeps the cell under the pointer", () => {
  const size = { rows: 100, cols: 100 };
  const before = layOut(size, 500, 500);
  const after = layOut(size, 500, 500, zoomed(before, 3, 201, 301));
  expect(after.cell).toBeCloseTo(3 * before.cell);
  expect(positionAt(after, 201, 301)).toEqual(positionAt(before, 201, 301));
});

test("text stays text in a snippet", () => {
  expect(frameSnippet('a?b&c"><x>', "t")).toContain('src="a?b&amp;c&quot;&gt;&lt;x&gt;"');
  expect(markdownSnippet("a.gif", "[x] *y*", "http://h/(a b)")).toBe(
    "[![\\[x\\] \\*y\\*](a.gif)](http://h/%28a%20b%29)",
  );
});

test("an address that others cannot open is known as local", () => {
  const local = (address) => isLocal(new URL(address));
  const own = [
    "http://localhost:1",
    "http://127.0.0.1",
    "http://[::1]",
    "http://192.168.0.4",
    "file:///a",
  ];
  expect(own.filter((address) => !local(address))).toEqual([]);
  expect(
    ["https://a.example", "https://notlocalhost.example", "http://10.example"].filter(local),
  ).toEqual([]);
});

test("a hosted address is read as people type it", () => {
  for (const typed of [
    "a.example/b",
    " https://a.example/b/ ",
    "https://a.example/b/index.html#p=x",
  ]) {
    expect(siteFolder(typed).href).toBe("https://a.example/b/");
  }
  expect(siteFolder("javascript://a")).toBeUndefined();
});

test("the goal in the corner of a large grid fits on the surface", () => {
  for (const [width, height] of [
    [700, 400],
    [400, 700],
  ]) {
    const layout = layOut({ rows: 1000, cols: 1000 }, width, height);
    const [x, y] = centreOf(layout, 999_999).map((middle) => middle + pieceSide(layout) / 2);
    expect(x).toBeLessThanOrEqual(width);
    expect(y).toBeLessThanOrEqual(height);
  }
});
