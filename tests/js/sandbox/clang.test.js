// A compile takes seconds, so each program here does several things.
import { setFlagsFromString } from "node:v8";
import { expect, test } from "vitest";
import * as order from "./argument-order.js";
import { describeChecks } from "./checks.js";
import { buildRunner } from "./harness.js";

// Optimising Clang's own code costs V8 more than these few compiles win back.
setFlagsFromString("--wasm-tiering-budget=2000000000");

const build = (language, source, problem = "boj-2206") =>
  buildRunner({ language, problem, source });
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

test("it takes older C++, and the habits of GCC's library", async () => {
  const source = `#include <bits/stdc++.h>
using namespace std;
struct Cell { int cost; bool operator<(Cell& other) { return cost < other.cost; } };
struct Old : unary_function<int, int> { auto_ptr<int> owned; };
int main(int count) {
  char line[9], row[9] = "";
  gets(line);
  cin >> row + 1;
  Cell cells[] = {{2}, {1.0 * count}};
  random_shuffle(cells, cells + 2);
  sort(cells, cells + 2);
  register uint bits = std::__lg(8);
  ulong big = 1UL << 40;
  string path;
  long long last = path.size() - 1;
  size_t at = path.find('x');
  printf("%s %s %d %u %lu ", line, row + 1, cells[0].cost, bits, big);
  printf("%d %d %lld %zu %d", last, path.size(), last, max(sizeof(int), path.size()), at == -1);
}`;
  const { stdout } = await run(build("cpp", source), "a b\ncd");
  expect(stdout).toBe("a b cd 1 3 1099511627776 -1 0 -1 4 1");
});

test("a global may have a name that the library has too", async () => {
  const source = `#include <iostream>
#include <queue>
using namespace std;
int map[9][9], visit[9][9], y1, size, link = 1;
const int INT_MAX = 7;
struct Cell { int size; };
int main() { queue<Cell> q; cin >> map[1][1]; q.push({size}); cout << map[1][1] + visit[y1][q.front().size] * q.size() << INT_MAX + link++; }`;
  expect((await run(build("cpp", source), "4")).stdout).toBe("48");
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
  if (what == "reserve") for (;;) (new vector<char>())->reserve(n), cout << malloc(n);
  if (what == "flood") for (;;) cout << n;
  if (what == "loop") for (int turn = 0; turn <= n;) grid[0][0]++;
  if (what == "hoard") for (;;) cout << memset(malloc(n), 1, n);
  if (what == "zeros") cout << vector<char>(n)[rand() % n] + 0;
  if (what == "idle") cout << calloc(n, 1) << malloc(n);
  function<double(long long)> halves = [&](long long k) { return k ? 0.5 + halves(k - 1) : 7 / n; };
  if (what == "halves") cout << halves(200000);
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
  ["dive 1000000", { ending: "finished", stdout: "1000000" }],
  ["dive -1", crash({ cause: "recursion", depth: 100_032, line: 4 }), { depth: 100_000 }],
  ["dive -1", { limitation: { reason: "stack", depth: expect.any(Number), line: 4 } }],
  ["halves 1", { ending: "finished", stdout: "100007" }],
  ["halves 0", crash({ cause: "arithmetic", line: 22 })],
  ["reserve 100000000", inconclusive("unsupported")],
  ["hoard 100000000", inconclusive("memory")],
])("how a run ends: %s", async (input, ending, limits) => {
  expect(await run(build("cpp", mishaps), input, limits)).toMatchObject(ending);
});

test("memory counts only where it is touched", async () => {
  const bytesOn = async (input) => (await run(build("cpp", mishaps), input)).memoryBytes ?? 0;
  expect(await bytesOn("zeros 100000000")).toSatisfy((bytes) => bytes > 99e6 && bytes < 101e6);
  expect(await bytesOn("idle 100000000")).toBeLessThan(1e6);
});

const sanitized = {
  cpp: `class Solution {
public:
  int maxAreaOfIsland(vector<vector<int>>& grid) {
    int at = grid[0][1], table[2][2] = {{1, 2}, {3, at}};
    vector<int> roomy;
    roomy.reserve(4);
    auto pick = [&](this auto&& self, int what) -> int {
      if (what == 0) return grid[0][at];
      if (what == 1) return table[0][at];
      if (what == 2) return roomy[at];
      return vector<bool>(32)[at];
    };
    return pick(grid[0][0]);
  }
};`,
  c: `int table[2][2];
int maxAreaOfIsland(int** grid, int rows, int* widths) {
  if (grid[0][0] == 0) return grid[0][grid[0][1]];
  return table[0][grid[0][1]]++;
}`,
};

test.each([
  ["cpp", "0 -1", 8],
  ["cpp", "0 2", 8],
  ["cpp", "1 3"],
  ["cpp", "1 4", 9],
  ["cpp", "2 3"],
  ["cpp", "2 4", 10],
  ["cpp", "3 32"],
  ["c", "0 1"],
  ["c", "0 2", 3],
  ["c", "1 3"],
  ["c", "1 4", 4],
])(
  "LeetCode stops an access outside its object, and no other: %s %s",
  async (language, row, line) => {
    const ran = await run(build(language, sanitized[language], "leetcode-695"), `1 1 2 ${row}`);
    expect(ran).toMatchObject(line ? crash({ cause: "index", line }) : { ending: "finished" });
  },
);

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
  ['#include <cstdio>\nint main() { printf("%lld", -1); }', { reason: "narrow-long", line: 2 }],
  ["int big[40000][40000];\nint main() {}", { reason: "unsupported", line: 1 }],
  ["int main() {\n  std::bitset<9>()._Find_first();\n}", { reason: "unsupported", line: 2 }],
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

test("C may be as old as GCC allows", async () => {
  const source = `link[9];
order(a, b) int *a, *b; { return *a - *b; }
void main(count, at) {
  char line[9];
  gets(line);
  for (at = 0; line[at]; at++) link[at] = line[at] - 48;
  qsort(link, at, 4, order);
  show(count);
}
void show(int at) { printf("%d", link[at]); }`;
  expect(await run(build("c", source), "312")).toMatchObject({ ending: "finished", stdout: "2" });
});

test("an error in the library that GCC reports too has the user's line", async () => {
  const source = "struct Cell {};\nint main() {\n  std::less<Cell>()({}, {});\n}";
  await expect(build("cpp", source)).rejects.toMatchObject({ line: 3 });
});

test("an error that GCC might not report is no compile error", async () => {
  const nested = "int main() {\n  int inner() { return 0; }\n  return inner();\n}";
  expect(await run(build("c", nested), "")).toMatchObject(inconclusive("unsupported"));
  await expect(build("c", nested.slice(0, -1))).rejects.toMatchObject({ line: 2 });
});

test.each(Object.keys(order.programs))(
  "%s reads in GCC's order within a call",
  async (language) => {
    const [source, printed] = order.programs[language];
    expect((await run(build(language, source), order.input)).stdout).toBe(printed);
  },
);

test("where GCC's order cannot be had, it cannot tell", async () => {
  const { limitation } = await run(build("c", order.conditional), order.input);
  expect(limitation.reason).toBe("argument-order");
});
