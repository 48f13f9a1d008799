import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { problemWords } from "../../web/content/problems/index.ts";
import { parse, problems, solve } from "../../web/engine/index.ts";

const samples = JSON.parse(readFileSync(new URL("../cases/samples.json", import.meta.url), "utf8"));

/** The output for each example of our own, in order. An example's point rests on it. */
const outputs = {
  "programmers-1844": ["33", "11"],
  "boj-2206": ["29", "11"],
  "boj-16946": [
    "0000200020000\n0300200020330\n0003000900030\n0060877003000\n5501000008000\n0000008000000\n0000008008000\n0031336330088\n0008000003000",
    "00655\n00000\n06500",
  ],
  "leetcode-317": ["35", "-1", "18"],
  "boj-2178": ["33", "11"],
  "boj-14442": ["25", "20"],
  "leetcode-1293": ["24", "7"],
  "cses-1193": ["YES\n26\nLLDDRRRRDDRRRRUUUUUULLUURR", "YES\n5\nRRRDD", "NO"],
  "boj-2667": ["8\n2\n3\n4\n4\n5\n7\n7\n10", "3\n1\n4\n4"],
  "leetcode-200": ["9", "1"],
  "leetcode-695": ["28"],
  "leetcode-827": ["22", "9"],
  "cses-1192": ["6", "10"],
};

function solveExample(id, { grid, breaks }, options) {
  return solve(id, grid, { breaks, ...options });
}

const solveFirst = (id, options) => solveExample(id, problemWords[id].examples[0], options);

test.each(problems)("$id: our examples have their outputs, and need no note", async ({ id }) => {
  const own = problemWords[id].examples.filter(({ sample }) => !sample);
  const solutions = await Promise.all(own.map((example) => solveExample(id, example)));
  expect(solutions.map(({ output }) => output)).toEqual(outputs[id]);
  expect(solutions.flatMap(({ notes }) => notes)).toEqual([]);
});

test.each(problems)("$id: a sample is the judge's sample of that number", async ({ id }) => {
  const judges = samples.filter(({ problem }) => problem === id);
  for (const { name, grid, breaks } of problemWords[id].examples.filter(({ sample }) => sample)) {
    const { input } = judges[Number(name.en.match(/\d+/)) - 1];
    const text = breaks === undefined ? grid : `${grid}\nk = ${breaks}`;
    expect(await parse(id, text)).toEqual(await parse(id, input));
  }
});

test("the opening example has no path without its break, which comes late", async () => {
  expect((await solveFirst("boj-2206", { breaks: 0 })).output).toBe("-1");
  const { path, broken } = await solveFirst("boj-2206");
  expect(path.indexOf(broken[0])).toBeGreaterThan(path.length / 2);
});

test("each break helps by as much as the example says", async () => {
  const solutions = [0, 1, 2, 3].map((breaks) => solveFirst("boj-14442", { breaks }));
  expect((await Promise.all(solutions)).map(({ output }) => output)).toEqual([
    "45",
    "29",
    "25",
    "21",
  ]);
});

test("the first town has three best spots", async () => {
  expect((await solveFirst("leetcode-317")).spots).toHaveLength(3);
});
