// A compile takes seconds, so each program here does several things.
import { setFlagsFromString } from "node:v8";
import { expect, test } from "vitest";
import { describeChecks } from "./checks.js";
import { buildRunner } from "./harness.js";

// Optimising Clang's own code costs V8 more than these few compiles win back.
setFlagsFromString("--wasm-tiering-budget=2000000000");

const build = (language, source) => buildRunner({ language, problem: "boj-2206", source });
const run = async (runner, input, limits) => (await runner).run(input, { seconds: 60, ...limits });

describeChecks("c");
// These stand for the other listings: one is a function, and the other a method.
describeChecks("cpp", ["programmers-1844", "leetcode-317"]);

test("it takes what GCC takes, and gives `long` 64 bits", async () => {
  const source = `#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;
int seen[1001][1001][11], runs;
main() {
  ios::sync_with_stdio(false);
  int n, digit, local[1000][1000][2] = {};
  scanf("%d %1d", &n, &digit);
  int sized[n] = {0,};
  vector<pair<int, int>> pairs{{n, string("ab").size()}};
  long big = 1L << 40;
  printf("%d %d %d %ld %d\\n", digit, ++runs + seen[n][n][n]++, local[n][n][1] + sized[1], big, __gcd(12, 18));
}`;
  for (let round = 0; round < 2; round++) {
    const { stdout } = await run(build("cpp", source), "2 78");
    expect(stdout).toBe("7 1 0 1099511627776 6\n");
  }
});

test("a global may have a name that the library has too", async () => {
  const source = `#include <iostream>
#include <queue>
using namespace std;
int map[9][9], visit[9][9], y1, size;
struct Cell { int size; };
int main() { queue<Cell> q; cin >> map[1][1]; q.push({size}); cout << map[1][1] + visit[y1][q.front().size] * q.size() << endl; }`;
  expect((await run(build("cpp", source), "4")).stdout).toBe("4\n");
});

const mishaps = `#include <bits/stdc++.h>
using namespace std;
int grid[5][5];
int dive(int n) { if (n == 0) return 0; int below = dive(n - 1); grid[0][0] += below; return below + 1; }
int forgets(int n) { if (n == 0) return 0; }
int main() {
  string what; int n; cin >> what >> n;
  vector<int> row(3); queue<int> none;
  if (what == "array") cout << grid[n][0];
  if (what == "vector") cout << row[n];
  if (what == "at") cout << row.at(n);
  if (what == "far") grid[n][0] = 1;
  if (what == "divide") cout << 7 / n;
  if (what == "forget") cout << forgets(n);
  if (what == "dive") cout << dive(n);
  if (what == "hog") for (;;) (new vector<char>())->reserve(n), cout << malloc(n);
  if (what == "flood") for (;;) cout << n;
  if (what == "loop") for (volatile int turn = 0;; turn = 1);
  return what == "exit" ? n : 0;
}`;
const crash = (facts) => ({ ending: "crash", crash: facts });
const inconclusive = (reason) => ({ ending: "inconclusive", limitation: { reason } });

test.each([
  ["loop 0", { ending: "time-out" }, { seconds: 0.2 }],
  ["flood 0", { ending: "endless-output" }, { outputBytes: 1000 }],
  [
    "array -1",
    {
      ending: "finished",
      outOfRange: { line: 9, message: "index -1 out of bounds for type 'int[5][5]'" },
    },
  ],
  ["array 4", { ending: "finished", stdout: "0" }],
  [
    "vector 3",
    { ending: "finished", outOfRange: { line: 10, message: "vector[] index out of bounds" } },
  ],
  ["at 3", crash({ cause: "index", name: "std::out_of_range", line: 11 })],
  ["far 90000000", crash({ cause: "index", line: 12 })],
  ["divide 0", crash({ cause: "arithmetic", line: 13 })],
  ["forget 1", crash({ cause: "no-return", line: 5 })],
  ["exit 3", crash({ cause: "exit", status: 3 })],
  ["dive 1000000", inconclusive("stack")],
  ["hog 100000000", inconclusive("memory")],
])("how a run ends: %s", async (input, ending, limits) => {
  expect(await run(build("cpp", mishaps), input, limits)).toMatchObject(ending);
});

test("a compile error has its place", async () => {
  await expect(build("cpp", "int main() {\n  int a = b;\n}")).rejects.toMatchObject({
    message: expect.stringContaining("undeclared identifier 'b'"),
    line: 2,
    column: 11,
  });
});

test.each([
  ["#include <ext/rope>\nint main() {}", { reason: "missing-module", name: "ext/rope", line: 1 }],
  ["int main() {\n  try { throw 1; } catch (int) {}\n}", { reason: "unsupported", line: 2 }],
  [
    '#include <cstdio>\nint main() { printf("%lld", sizeof(int)); }',
    { reason: "narrow-long", line: 2 },
  ],
  ["int big[40000][40000];\nint main() {}", { reason: "memory", line: 1 }],
])("what only a judge can build is not the program's fault: %j", async (source, limitation) => {
  expect(await run(build("cpp", source), "")).toMatchObject({ ending: "inconclusive", limitation });
});

test("C may be as loose as GCC allows", async () => {
  const source = `#include <stdio.h>
#include <stdlib.h>
int order(const int* a, const int* b) { return *a - *b; }
main() {
  int* new = calloc(3, sizeof(int));
  for (int i = 0; i < 3; i++) scanf("%1d", new + i);
  qsort(new, 3, sizeof(int), order);
  printf("%d%d%d\\n", new[0], new[1], new[2]);
}`;
  expect(await run(build("c", source), "312")).toMatchObject({
    ending: "finished",
    stdout: "123\n",
  });
});
