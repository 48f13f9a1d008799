import { expect, test } from "vitest";
import { GridError, parse, solve } from "../../web/library/index.ts";
import { phrase } from "../../web/words/messages/index.ts";

const grid = { rows: 1, cols: 2, cells: Uint8Array.of(0, 0) };

async function expectRefusal(promise, code, words) {
  const error = await promise.catch((caught) => caught);
  expect(error).toBeInstanceOf(GridError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  expect(phrase("ko", error.info)).toMatch(/[가-힣]/);
}

test.each([
  [undefined, "shape", "not undefined"],
  [null, "shape", "not null"],
  [7, "shape", "not 7"],
  [Uint8Array.of(0, 1), "shape", "not Uint8Array"],
  [Promise.resolve("01"), "shape", "not Promise"],
  [[], "empty", "empty"],
  [[[]], "empty", "empty"],
  [[0, 1], "shape", "Row 0 must be an array"],
  [["01", null], "shape", "Row 1 must be an array"],
  [["01", "0"], "shape", "Row 1 has length 1"],
  [[[0, 2]], "symbol", "(0, 1) holds 2"],
  [[[0, 256]], "symbol", "holds 256"],
  [[[0, 0.5]], "symbol", "holds 0.5"],
  [[[0, Number.NaN]], "symbol", "holds NaN"],
  [[[0, true]], "symbol", "holds true"],
  [[[0, "01"]], "symbol", 'holds "01"'],
  [[[0, [1]]], "symbol", "holds [1]"],
  [[new Array(2)], "symbol", "holds undefined"],
  [["0A"], "symbol", 'holds "A"'],
  [new Array(4097).fill("0"), "limit", "4096"],
  [{}, "shape", "rows must be a whole number"],
  [{ ...grid, rows: "1" }, "shape", 'not "1"'],
  [{ ...grid, cols: 1.5 }, "shape", "not 1.5"],
  [{ ...grid, rows: -1, cols: -2 }, "shape", "not -1"],
  [{ ...grid, rows: 0 }, "empty", "empty"],
  [{ ...grid, rows: 2 ** 32 + 1 }, "limit", "4096"],
  [{ ...grid, rows: 2 }, "shape", "has 2 cells"],
  [{ ...grid, cells: [0, 0] }, "shape", "Uint8Array"],
  [{ ...grid, cells: Uint8Array.of(0, 48) }, "symbol", "(0, 1) holds 48"],
  [{ ...grid, breaks: Number.NaN }, "option", "not NaN"],
])("bad input %#", (input, code, words) => expectRefusal(solve("boj-2206", input), code, words));

test.each([
  [null, "must be an object"],
  [{ k: 2 }, 'no option "k"'],
  [{ breaks: -1 }, "not -1"],
  [{ breaks: 1.5 }, "not 1.5"],
  [{ breaks: "1" }, 'not "1"'],
  [{ breaks: 1n }, "not 1n"],
  [{ breaks: Infinity }, "not Infinity"],
  [{ start: [0] }, "[row, col]"],
  [{ start: [0, 0.5] }, "not [0, 0.5]"],
  [{ start: [0, 2 ** 32] }, "[row, col]"],
  [{ start: { row: 0, col: 0 } }, "[row, col]"],
  [{ start: [-1, 0] }, "start (-1, 0) is outside"],
  [{ goal: [0, 2] }, "goal (0, 2) is outside"],
  [{ signal: {} }, "AbortSignal"],
  [{ onProgress: 1 }, "function"],
])("bad options %#", async (options, words) => {
  await expectRefusal(solve("boj-2206", grid, options), "option", words);
  await expectRefusal(solve("boj-2206", "1 2\n00", options), "option", words);
});

test("an option must apply to the problem", async () => {
  await expectRefusal(solve("boj-16946", grid, { breaks: 1 }), "option", 'does not take "breaks"');
  await expectRefusal(solve("leetcode-317", "[[0,1]]", { goal: [0, 0] }), "option", '"goal"');
});

test("what the judge's input gives is never guessed", async () => {
  await expectRefusal(solve("boj-14442", grid), "missing", '"breaks"');
  await expectRefusal(solve("cses-1193", ["A."]), "missing", '"goal"');
  await expectRefusal(solve("cses-1193", ["ABA"]), "ambiguous", "second A at (0, 2)");
});

test("the problem must be known, and text must be text", async () => {
  await expectRefusal(solve(2206, grid), "option", "boj-2206");
  await expectRefusal(parse(Symbol("id"), "0"), "option", "no problem");
  await expectRefusal(parse("boj-2206", Buffer.from("0")), "shape", "must be a string");
});

test("too much work is refused, with the limit and what would fit", async () => {
  const walls = { rows: 1000, cols: 1000, cells: new Uint8Array(1e6).fill(1) };
  await expectRefusal(solve("boj-2206", walls, { breaks: 200 }), "limit", "up to 199 breaks");
  const stripes = { ...walls, cells: walls.cells.map((_, cell) => cell % 2 && cell > 1000) };
  await expectRefusal(solve("leetcode-317", stripes), "limit", "20,000,000,000");
});

test.each([
  ["boj-1600", "1\n2 5\n0 0 1 1 0\n0 0 1 1 0", "shape", 'look swapped. Write "5 2"'],
  ["boj-1600", "2\n4 2\n0 0 1 1 0\n0 0 1 1 0", "shape", "says 4 columns, but a row has 5"],
  ["boj-1600", "5 2\n0 0 1 1 0\n0 0 1 1 0", "missing", "k, the number of"],
  ["boj-7562", "A.#/..B", "symbol", '"#" is not ., A or B'],
  ["boj-7562", "1\n8\n0 0\n8 0", "shape", "outside the grid of 8 rows"],
  ["boj-1194", "1 3\n001", "ambiguous", "exactly one 0"],
  ["programmers-159993", '["SOE"]', "missing", "needs one L"],
])("%s refuses %j by its cause", (problem, text, code, words) =>
  expectRefusal(solve(problem, text), code, words),
);
