// Other compilers and systems, played by small scripts on PATH.
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { attempt } from "../../../web/my-code/check/attempt.ts";
import { newerCompilers } from "../../../web/my-code/languages/cpp/machine.ts";
import { crashFrom } from "../../../web/my-code/languages/errors.ts";
import { findProgram } from "../../../web/my-code/machine/compilers.ts";
import { killTree, statusOf } from "../../../web/my-code/machine/process.ts";
import { ownSeconds } from "../../../web/my-code/machine/usage.ts";
import * as order from "../sandbox/argument-order.js";
import { check, folderWith, onWindows, runnerOf } from "./harness.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Windows cannot start a shell script, and has the real programs that some of these play. */
const withScripts = test.skipIf(onWindows);

/** A PATH on which these shell scripts come first. */
function pathWith(scripts) {
  const files = Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
  const folder = folderWith(Object.fromEntries(files));
  for (const [name] of files) chmodSync(join(folder, name), 0o755);
  return { folder, PATH: folder + delimiter + process.env.PATH };
}

async function report(problem, name, source, scripts) {
  const { PATH } = pathWith(scripts);
  return JSON.parse((await check([problem, name, "--json"], { [name]: source }, { PATH })).stdout);
}

const compiler = findProgram("g++") ?? findProgram("clang++");
const captures = `class Solution { public:
  int maxAreaOfIsland(vector<vector<int>>& grid) {
    int n = grid.size(), a[n][n];
    auto f = [&](int i) { return a[i][i] = 1; };
    return -f(0);
  }
};`;
/** As g++ 12 answers that program, with and without the usual headers. */
const sorry = `case "$*" in
  *GRIDWAVE_HEADERS*) echo "submitted.cpp:4:34: sorry, unimplemented: capture of variably-modified type";;
  *) echo "submitted.cpp:2:23: error: 'vector' has not been declared"; echo "submitted.cpp:2:29: error: expected ','";;
esac; exit 1`;

withScripts("where one compiler gives up, the next is tried", async () => {
  const { actual } = await report("leetcode-695", "a.cpp", captures, { "g++": sorry });
  expect(actual).toBe("-1");
});

withScripts("where all give up, the real complaint is shown", async () => {
  const names = ["g++", "clang++", "c++", ...newerCompilers];
  const scripts = Object.fromEntries(names.map((name) => [name, sorry]));
  const { message } = await report("leetcode-695", "a.cpp", captures, scripts);
  expect(message).toContain("a.cpp:4:34: sorry, unimplemented");
  expect(message).not.toContain("has not been declared");
});

withScripts("a compiler that is too old for the source is named as the cause", async () => {
  const old = `exec "${compiler}" "$@" -std=gnu++17`;
  const scripts = { "g++": old, "clang++": "exit 1", "c++": "exit 1" };
  const source = "int main() { int a[1]; std::ranges::sort(a); }";
  const { message } = await report("boj-2178", "a.cpp", source, scripts);
  expect(message).toContain('Your compiler is too old for "ranges::sort"');
});

withScripts("Clang builds what only GCC would", async () => {
  const clang = `exec "${findProgram("clang")}" "$@"`;
  const source = 'main(n, m) { n = 2; int a[n] = {0}; printf("%d", a[1] - n); }';
  expect((await report("boj-2178", "a.c", source, { gcc: clang })).actual).toBe("-2");
});

withScripts.each([
  ["the usual compiler", {}],
  [
    "Clang",
    { gcc: `exec "${findProgram("clang")}" "$@"`, "g++": `exec "${findProgram("clang++")}" "$@"` },
  ],
])("with %s, a call's arguments read in the judge's order", async (_, scripts) => {
  vi.stubEnv("PATH", pathWith(scripts).PATH);
  for (const [language, [source, printed]] of Object.entries(order.programs)) {
    const runner = await runnerOf("boj-2178", language, source);
    expect((await runner.run(order.input, { seconds: 60 })).stdout).toBe(printed);
  }
});

withScripts("where Clang cannot read in that order, the check cannot tell", async () => {
  const gcc = `exec "${findProgram("clang")}" "$@"`;
  const { reasons } = await report("boj-2178", "a.c", order.conditional, { gcc });
  expect(reasons).toEqual(["argument-order"]);
});

/** The verdict on one open square, where the system's limit on the stack cannot be raised. */
async function withSmallStack(language, source, side) {
  vi.stubEnv("PATH", pathWith({ prlimit: "exit 1" }).PATH);
  const runner = await runnerOf("boj-1926", language, source);
  const grid = { rows: side, cols: side, cells: new Uint8Array(side * side).fill(1) };
  const { verdict, run } = await attempt("boj-1926", runner, [grid], { seconds: 60 });
  return run.limitation?.reason ?? verdict;
}

const flood = `const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const grid = rows.map((row) => row.split(" ").map(Number));
function fill(r, c) {
  if (!grid[r]?.[c]) return 0;
  grid[r][c] = 0;
  return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}
console.log(1, fill(0, 0));`;

withScripts.each([
  ["a right flood", "stack", "javascript", flood, 500],
  ["endless recursion", "crash", "javascript", flood.replace("grid[r][c] = 0;", ""), 20],
  ["Python's own limit", "crash", "python", "def f(): f()\nf()", 500],
  ["a bad access in C", "crash", "c", "int main() { return *(volatile int*)8; }", 500],
])("with a small stack, %s gives %s", async (_, outcome, ...program) => {
  expect(await withSmallStack(...program)).toBe(outcome);
});

withScripts("without a sanitizer, the library checks a vector's indices", async () => {
  const plain = `case "$*" in *-fsanitize*) exit 1;; esac; exec "${compiler}" "$@"`;
  const source = `#include <vector>
struct Solution { int maxAreaOfIsland(std::vector<std::vector<int>>& g) { return g[0][-1]; } };`;
  const scripts = { "g++": plain };
  expect((await report("leetcode-695", "a.cpp", source, scripts)).verdict).toBe("crash");
});

withScripts("MinGW is given no path with a Korean name in it", async () => {
  const mingw = `echo "$* $TMP $TEMP $TMPDIR" | grep -q 시험 && exit 1; exec "${compiler}" "$@"`;
  const source = "int main() { return 3; }";
  expect((await report("boj-2178", "a.cpp", source, { "g++": mingw })).verdict).toBe("crash");
});

withScripts("the javac of a Mac with no JDK is a missing compiler", async () => {
  const javac = 'echo "Unable to locate a Java Runtime." >&2; exit 1';
  const { verdict } = await report("boj-2178", "a.java", "class Main {}", { javac });
  expect(verdict).toBe("missing-compiler");
});

withScripts("the Store's aliases for Python are passed over, for py", async () => {
  const alias = 'echo "Python was not found; run without arguments to install it" >&2; exit 49';
  const py = `PATH="${process.env.PATH}" exec python3 "$@"`;
  const scripts = { python3: alias, python: alias, py };
  expect((await report("boj-2178", "a.py", "print(0)", scripts)).actual).toBe("0");
});

test("JavaScript is served standard input where there is no such file", async () => {
  const source = 'console.log(require("fs").readFileSync("./dev/stdin", "utf8"))';
  const { input, actual } = await report("boj-2178", "a.js", source, {});
  expect(actual).toBe(input);
});

test.each([
  [3221225477, "STATUS_ACCESS_VIOLATION", "bad-access"],
  [-1073741571, "STATUS_STACK_OVERFLOW", "recursion"],
  [3221225620, "STATUS_INTEGER_DIVIDE_BY_ZERO", "arithmetic"],
  [3, 3, "exit"],
])("Windows' exit code %i is %s", (code, status, cause) => {
  expect(crashFrom("", "a.cpp", statusOf(code))).toMatchObject({ status, cause });
});

withScripts("on Windows, the whole process tree is ended, unless its root has gone", () => {
  const { folder } = pathWith({ taskkill: 'echo "$*" >> "$0.log"' });
  vi.stubEnv("PATH", folder);
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  // Larger than any real process id.
  killTree({ pid: 2 ** 30, exitCode: null, signalCode: null });
  killTree({ pid: 2 ** 30 + 1, exitCode: 0, signalCode: null });
  expect(readFileSync(join(folder, "taskkill.log"), "utf8")).toBe(`/pid ${2 ** 30} /t /f\n`);
});

test.runIf(process.platform === "linux")("waiting for a core is not a program's time", () => {
  const waited = Number(readFileSync("/proc/self/schedstat", "utf8").split(" ")[1]) / 1e9;
  expect(waited).toBeGreaterThan(0);
  expect(ownSeconds(process, 10_000)).toBeLessThanOrEqual(10_000 - waited);
});
