import { expect, test } from "vitest";
import { GridError, parse, problems, solve } from "../../../dist/index.js";
import { asFile, brief, describeGrid, gridsOf, ids, rowsOf } from "./grids.js";

const fields = {
  path: ["path", "broken", "distance", "sparing.breaks", "sparing.distance"],
  regions: ["labels", "sizes", "reach"],
  house: ["spots", "totals"],
};

function describeSolution(solution) {
  const { kind, rows, cols, output } = solution;
  const arrays = fields[kind].flatMap((name) => {
    const array = name.split(".").reduce((owner, key) => owner?.[key], solution);
    return array ? [`  ${name} ${array.constructor.name} ${brief(array.join(), 40)}`] : [];
  });
  return [`  ${kind} ${rows}x${cols} ${brief(JSON.stringify(output), 40)}`, ...arrays];
}

test("solve gives every field as it did", async () => {
  const lines = [];
  for (const id of ids) {
    const grids = gridsOf(id);
    if (problems.find((problem) => problem.id === id).kind === "path") {
      grids.push({ ...grids[3], breaks: 2, start: [9, 14], goal: [1, 2] });
    }
    for (const grid of grids) {
      lines.push(`${id} ${describeGrid(grid)}`, ...describeSolution(await solve(id, grid)));
    }
  }
  await expect(asFile(lines)).toMatchFileSnapshot("0.1.0/solutions.txt");
});

test.each(ids)("%s takes text, rows and a Grid alike", async (id) => {
  const grid = gridsOf(id)[1];
  const { rows: _, cols: __, cells, ...options } = grid;
  const { notes, ...expected } = await solve(id, grid);
  expect(notes).toBeInstanceOf(Array);
  const digits = rowsOf(grid).map((row) => [...row].map(Number));
  for (const input of [rowsOf(grid).join("/"), JSON.stringify(digits), rowsOf(grid), digits]) {
    expect(await solve(id, input, options)).toMatchObject(expected);
  }
});

test.each([
  ["programmers-1844", "[[1,0,1],[1,1,1]]", "2x3 101/111"],
  ["boj-2178", "2 3\n101\n111", "2x3 101/111"],
  ["boj-2206", "2 5\n00110\n10010", "2x5 00110/10010"],
  ["boj-14442", "2 3 2\n011\n110", "2x3 011/110 breaks=2"],
  ["leetcode-1293", "grid = [[0,1,1],[1,1,0]], k = 2", "2x3 011/110 breaks=2"],
  ["cses-1193", "2 3\n#.B\nA.#", "2x3 100/001 start=1,0 goal=0,2"],
  ["boj-16946", "2 3\n101\n010", "2x3 101/010"],
  ["boj-2667", "3\n101\n010\n110", "3x3 101/010/110"],
  ["leetcode-200", '[["1","0","1"],["0","1","0"]]', "2x3 101/010"],
  ["leetcode-695", "[[1,0,1],[0,1,0]]", "2x3 101/010"],
  ["leetcode-827", "[[1,0],[0,1]]", "2x2 10/01"],
  ["cses-1192", "2 3\n#.#\n.#.", "2x3 101/010"],
  ["leetcode-317", "[[1,0,2],[0,0,1]]", "2x3 102/001"],
])("parse reads the judge's input for %s", async (id, text, expected) => {
  const grid = await parse(id, text);
  expect(grid.cells).toBeInstanceOf(Uint8Array);
  expect(describeGrid(grid)).toBe(expected);
});

test.each([
  [["boj-2206", ""], { code: "empty" }],
  [["boj-2206", "2 3\n000\n00"], { code: "shape", line: 3 }],
  [["boj-2206", 7], { code: "shape" }],
  [["boj-2206", "2 2\n00\n07"], { code: "symbol", line: 3, column: 2 }],
  [["boj-2206", "[[0,1],[0,0]]\n[[0,0],[1,0]]"], { code: "ambiguous" }],
  [["boj-14442", ["00", "00"]], { code: "missing" }],
  [["cses-1193", "2 2\n..\n.B"], { code: "missing" }],
  [["boj-2206", { rows: 1, cols: 100_000, cells: new Uint8Array(100_000) }], { code: "limit" }],
  [["boj-0", "00"], { code: "option" }],
  [["boj-2206", "00", { goal: [5, 5] }], { code: "option" }],
  [["boj-16946", "00", { breaks: 1 }], { code: "option" }],
])("bad input %# rejects with its GridError", async (args, expected) => {
  const error = await solve(...args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GridError);
  expect(error).toMatchObject({ name: "GridError", ...expected });
});

test("solve reports progress and notes, and heeds a signal", async () => {
  const fractions = [];
  await solve("leetcode-317", "102/001", { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.at(-1)).toBe(1);
  expect((await solve("leetcode-317", "000/000")).notes).toEqual([expect.any(String)]);
  await expect(solve("boj-2206", "00", { signal: AbortSignal.abort("why") })).rejects.toBe("why");
});
