import { expect, test } from "vitest";
import { gridwave } from "../command-line.js";

const small = "2 5\n00110\n10010\n";

test.each([
  ["solve boj-2206", small, "6"],
  ["solve boj-16946 -", "101/010/101", "303\n050\n303"],
  ["solve cses-1193", "2 3\n#.B\nA.#", "YES\n3\nRUR"],
  ["solve boj-14442 --breaks 2 --start 0,1 --goal 0,4", "00110/10010", "4"],
  ["link boj-2206", small, "http://localhost:4173/#p=boj-2206&g=00110/10010"],
  [
    "link boj-2206 --breaks 2 --goal 0,4 --site https://example.org/grid/embed.html",
    small,
    "https://example.org/grid/embed.html#p=boj-2206&g=00110/10010&breaks=2&goal=0,4",
  ],
])("gridwave %s", async (line, input, output) => {
  expect(await gridwave(line.split(" "), input)).toMatchObject({
    status: 0,
    stdout: `${output}\n`,
  });
});

async function json(args, input) {
  const { status, stdout } = await gridwave(args, input);
  return { status, ...JSON.parse(stdout) };
}

test("solve --json", async () => {
  expect(await json(["solve", "programmers-1844", "--json"], "11/01")).toMatchObject({
    status: 0,
    kind: "path",
    output: "3",
    rows: 2,
    cols: 2,
    notes: [],
    path: [0, 1, 3],
    broken: [],
    distance: [0, 1, -1, 2],
  });
  expect(await json(["solve", "boj-2206", "--json"], "2 2\n00\n07")).toMatchObject({
    status: 2,
    error: { code: "symbol", message: expect.any(String), line: 3, column: 2 },
  });
});

test("check --json", async () => {
  const flags = ["--json", "--seed", "7", "--runs", "1", "--timeout", "60"];
  const site = ["--site", "https://example.org/"];
  const program = ["--", process.execPath, "--print", "'none'"];
  expect(await json(["check", "boj-2206", ...flags, ...site, ...program])).toMatchObject({
    status: 1,
    verdict: "wrong-answer",
    problem: "boj-2206",
    seed: 7,
    passed: 0,
    input: expect.stringMatching(/^\d+ \d+\n[01]/),
    expected: expect.stringMatching(/^-?\d+$/),
    actual: expect.stringContaining("none"),
    link: expect.stringContaining("https://example.org/#p=boj-2206&g="),
    stderr: "",
    mistakes: [],
  });
  expect(await json(["check", "boj-0", "mine.py", "--json"])).toMatchObject({
    status: 2,
    verdict: "usage",
    message: expect.any(String),
  });
});
