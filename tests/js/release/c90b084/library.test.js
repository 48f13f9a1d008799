import { expect, test } from "vitest";
import { parse, parseAll, solve } from "../../../../dist/index.js";
import { asFile, brief, describeGrid } from "../grids.js";
import { freeSearches, gridsOf, ids } from "./grids.js";

const fields = {
  regions: ["labels", "sizes"],
  groupings: ["counts", "best", "labels", "merged"],
  spread: ["distance", "last", "missed"],
  escape: ["path", "fire", "distance"],
  costs: ["path", "cost"],
  moves: ["path", "layers", "distance"],
  keys: ["path", "layers", "distance"],
  free: ["path", "cost", "visited"],
};

function describeSolution(solution) {
  const { kind, rows, cols, output } = solution;
  const given = fields[kind].filter((name) => solution[name] !== undefined);
  return [
    `  ${kind} ${rows}x${cols} ${brief(JSON.stringify(output), 40)}`,
    ...given.map(
      (name) => `  ${name} ${solution[name].constructor.name} ${brief(`${solution[name]}`, 40)}`,
    ),
  ];
}

test("solve gives every field as it did", async () => {
  const lines = [];
  for (const id of ids) {
    for (const grid of gridsOf(id)) {
      lines.push(`${id} ${describeGrid(grid)}`, ...describeSolution(await solve(id, grid)));
    }
  }
  for (const search of freeSearches) {
    const options = { ...search, start: [16, 13], goal: [0, 0] };
    const solution = await solve("free", gridsOf("free")[4], options);
    lines.push(`free ${JSON.stringify(options)}`, ...describeSolution(solution));
  }
  await expect(asFile(lines)).toMatchFileSnapshot("solutions.txt");
});

test.each([
  ["boj-7576", "3 2\n1 -1 0\n0 0 0", "2x3 1,2,0,0,0,0", "4"],
  ["leetcode-994", "[[2,1,0],[0,1,1]]", "2x3 2,1,0,0,1,1", "3"],
  ["leetcode-542", "mat = [[0,1],[1,1]]", "2x2 0,1,1,1", "[[0,1],[1,2]]"],
  ["boj-4179", "2 3\n#J.\n#.F", "2x3 1,2,0,1,0,3", "1"],
  ["cses-1194", "3 3\n#.#\n#A#\n#M#", "3x3 1,0,1,1,2,1,1,3,1", "YES\n1\nU"],
  ["leetcode-1091", "[[0,1],[1,0]]", "2x2 0,1,1,0", "2"],
  ["boj-7562", "1\n3\n0 0\n1 2", "3x3 0,0,0,0,0,0,0,0,0 0,0 1,2", "1"],
  ["boj-1600", "1\n3 2\n0 1 1\n1 1 0", "2x3 0,1,1,1,1,0 1", "1"],
  ["boj-1261", "3 2\n011\n110", "2x3 0,1,1,1,1,0", "2"],
  ["leetcode-2290", "[[0,1,1],[1,1,0]]", "2x3 0,1,1,1,1,0", "2"],
  ["boj-4485", "2\n5 9\n1 2\n0", "2x2 5,9,1,2", "Problem 1: 8"],
  ["boj-1194", "1 6\nf0.F#1", "1x6 9,0,2,15,3,1", "-1"],
  ["programmers-159993", '["SOL","XXE"]', "2x3 2,0,3,1,1,4", "3"],
  ["boj-1012", "1\n3 2 2\n0 0\n2 1", "2x3 1,0,0,0,0,1", "2"],
  ["boj-1926", "2 3\n1 1 0\n0 0 1", "2x3 1,1,0,0,0,1", "2\n2"],
  ["boj-4963", "3 2\n1 1 0\n0 0 1\n0 0", "2x3 1,1,0,0,0,1", "1"],
  ["boj-10026", "2\nRG\nBB", "2x2 0,1,2,2", "3 2"],
  ["boj-2468", "2\n100 1\n1 20", "2x2 100,1,1,20", "2"],
  ["free", ".9#\nA1B", "2x3 1,9,0,1,1,1 1,0 1,2", "2"],
])("the judge's input for %s", async (id, text, expected, output) => {
  const { rows, cols, cells, breaks, start, goal } = await parse(id, text);
  const parts = [`${rows}x${cols}`, cells, breaks, start, goal];
  expect(parts.filter((part) => part !== undefined).join(" ")).toBe(expected);
  expect((await solve(id, text)).output).toBe(output);
});

test("an input of several cases", async () => {
  const text = "2\n5 9\n1 2\n1\n7\n0";
  expect(await solve("boj-4485", text)).toMatchObject({
    output: "Problem 1: 8\nProblem 2: 7",
    rows: 2,
    cases: [{ output: "8" }, { output: "7" }],
  });
  await expect(parse("boj-4485", text)).rejects.toMatchObject({ code: "ambiguous" });
  // With no count of cases, and with no closing zeros.
  expect((await solve("boj-7562", "4\n0 0\n1 2")).output).toBe("1");
  expect((await solve("boj-4963", "2 1\n1 0\n1 1\n0")).output).toBe("1\n0");
});

test("parseAll gives each grid with its posted answer", async () => {
  const grids = await parseAll("boj-2206", "1 1\n0\n답: 1\n\n2 2\n01\n10\n>> 3");
  expect(grids.map((grid) => [describeGrid(grid), grid.answer])).toEqual([
    ["1x1 0", "1"],
    ["2x2 01/10", "3"],
  ]);
});

test.each([
  [["boj-4179", "2 2\n..\n.F"], "missing"],
  [["boj-4179", "2 2\nJ.\n.J"], "ambiguous"],
  [["boj-1012", "1\n2 2 1\n5 5"], "shape"],
  [["boj-2468", "2\n1 101\n1 1"], "symbol"],
  [["free", "..", { algorithm: "best" }], "option"],
  [["boj-2206", "00", { diagonal: true }], "option"],
])("bad input %# rejects with its code", async (args, code) => {
  await expect(solve(...args)).rejects.toMatchObject({ name: "GridError", code });
});
