// The check's own logic, with runners that start no process.
import { describe, expect, test } from "vitest";
import { isAllowed } from "../../../web/engine/judge.ts";
import { compare } from "../../../web/engine/mistakes.ts";
import { problemTable } from "../../../web/engine/problems.ts";
import { parse, solve } from "../../../web/library/index.ts";
import { toJson } from "../../../web/my-code/check/result.ts";
import { runChecks } from "../../../web/my-code/check/run-checks.ts";
import { Capture } from "../../../web/my-code/check/runner.ts";
import { crashFrom } from "../../../web/my-code/languages/errors.ts";

/** `behave` gives what is printed, or the fields of a whole run. */
function runnerFor(problem, behave) {
  return {
    driverless: true,
    async run(input, limits) {
      const grid = await parse(problem, input);
      const right = (await solve(problem, grid)).output;
      const done = await behave({ grid, right, input, limits });
      const run = typeof done === "string" ? { stdout: done } : done;
      return { ending: "finished", stdout: right, stderr: "", seconds: 0.01, ...run };
    },
  };
}

const check = (problem, behave, options) =>
  runChecks(problem, runnerFor(problem, behave), { runs: 24, ...options });
const mistaken = async (mistake, grid) => (await compare("boj-2206", mistake, grid)).wrong.output;
const flatVisited = ({ grid }) => mistaken("flat-visited", grid);
const isLarge = ({ cells }) => cells.length > 1000;

describe("a hint", () => {
  test("does not wait out the limit of a program that also loops for ever", async () => {
    const limits = [];
    const { verdict } = await check("boj-2206", ({ grid, right, limits: { seconds } }) => {
      if (grid.cells.length < 30) return `debug\n${right}`;
      limits.push(seconds);
      return { ending: "time-out", seconds };
    });
    expect([verdict, Math.max(...limits)]).toEqual(["wrong-answer", 1]);
  });

  test.each([
    ["boj-2206", "-1", () => "-1"],
    ["boj-2206", "1", () => "1"],
    ["leetcode-827", "its input", ({ input }) => input],
    ["leetcode-200", "0", () => "0"],
    ["leetcode-317", "-1", () => "-1"],
  ])("is not given in %s to a program that prints %s", async (problem, _, behave) => {
    const { failure } = await check(problem, behave);
    expect(failure).toMatchObject({ verdict: "wrong-answer", mistakes: [], slip: undefined });
  });

  test("comes with the order of neighbours in which its link prints the same", async () => {
    const printed = async (grid, { mistake, ...tieBreaks }) =>
      (await compare("boj-2178", mistake, grid, tieBreaks)).wrong.output;
    const program = ({ grid }) => printed(grid, { mistake: "dfs-first-path", order: "LURD" });
    const { grid, match, actual } = (await check("boj-2178", program)).failure;
    expect(await printed(grid, match)).toBe(actual);
  });

  test("names the one mistake that predicts further outputs", async () => {
    expect((await check("boj-2206", flatVisited)).failure.mistakes).toEqual(["flat-visited"]);
  });

  test("is withheld when only the first failure fits it", async () => {
    const { grid: first } = (await check("boj-2206", flatVisited)).failure;
    const onlyThere = ({ grid, right }) => (`${grid.cells}` === `${first.cells}` ? "-1" : right);
    const { failure } = await check("boj-2206", onlyThere, { previous: [first] });
    expect(failure).toMatchObject({ actual: "-1", mistakes: [] });
  });

  test.each([
    ["before", (right) => `0 1 2\n1 2 3\n${right}`],
    ["after", (right) => `${right}\ndone`],
    ["as a label for", (right) => `answer: ${right}`],
  ])("names debug text %s the right answer", async (_, print) => {
    const result = await check("boj-2206", ({ right }) => print(right));
    expect(toJson(result)).toMatchObject({ slip: "debug-output", mistakes: [] });
  });

  test("does not take every number from 1 to 20 for debug text", async () => {
    const numbers = Array.from({ length: 20 }, (_, at) => at + 1).join("\n");
    expect((await check("boj-2206", () => numbers)).failure.slip).toBeUndefined();
  });
});

describe("shrinking", () => {
  test("keeps to the failure that was found, with the corner case beside it", async () => {
    const twoBugs = ({ grid, right }) => (grid.cells.length === 1 || right >= 7 ? "-1" : right);
    const { failure } = await check("boj-2206", twoBugs);
    expect(failure).toMatchObject({ expected: "7", minimal: true });
    expect(failure.cornerCase).toMatchObject({ input: "1 1\n0", expected: "1", actual: "-1" });
  });

  test("does not slide from one crash to another", async () => {
    const crashAt = (line) => ({ ending: "crash", crash: { cause: "index", line } });
    const twoBugs = ({ grid }) => (grid.rows === 1 ? crashAt(3) : grid.cols > 2 && crashAt(9));
    const { failure } = await check("boj-2206", twoBugs);
    expect(failure).toMatchObject({ grid: { rows: 2, cols: 3 }, run: { crash: { line: 9 } } });
    expect(failure.cornerCase.run.crash.line).toBe(3);
  });
});

describe("a time-out", () => {
  const seconds = { small: 1, large: 1 };
  const taking = (needed) => (given) =>
    isLarge(given.grid) &&
    (needed > given.limits.seconds ? { ending: "time-out" } : { seconds: needed });
  const checkBeside = (program, listing) =>
    check("boj-2178", taking(program), {
      seconds,
      listing: async () => runnerFor("boj-2178", taking(listing)),
    });

  test("is forgiven where the listing is slow too", async () => {
    expect((await checkBeside(3, 0.5)).verdict).toBe("passed");
  });

  test("stands where the listing is far faster", async () => {
    expect((await checkBeside(30, 0.5)).failure).toMatchObject({ limit: 5, listingSeconds: 0.5 });
  });

  test("is inconclusive where the listing does not finish either", async () => {
    const result = await checkBeside(3, 2);
    expect(toJson(result)).toMatchObject({ verdict: "inconclusive", reasons: ["slow-machine"] });
  });
});

describe("a time-out with no listing", () => {
  const needsThree = ({ grid, limits }) =>
    isLarge(grid) && limits.seconds < 3 && { ending: "time-out" };
  const seconds = { small: 1, large: 1 };

  test.each([
    ["is forgiven on a quarter of a core", { coreShare: () => 0.25 }, "passed"],
    ["stands on a whole one", { coreShare: () => 1 }, "time-out"],
    ["stands under the user's own limit", { coreShare: () => 0.25, isStrict: true }, "time-out"],
  ])("%s", async (_, options, verdict) => {
    expect((await check("boj-2178", needsThree, { seconds, ...options })).verdict).toBe(verdict);
  });
});

describe("a run that seems stuck on a small grid", () => {
  /** Checks a program that needs so many seconds on a grid. `limits` are those that it ran into. */
  async function checkTaking(secondsOn, options) {
    const [limits, stages] = [[], new Set()];
    function behave({ grid, limits: { seconds } }) {
      if (secondsOn(grid) < seconds) return { seconds: secondsOn(grid) };
      limits.push(seconds);
      return { ending: "time-out", stdout: options?.stdout ?? "", seconds };
    }
    const onProgress = ({ stage }) => stages.add(stage);
    return { ...(await check("boj-2206", behave, { onProgress, ...options })), limits, stages };
  }
  const endless = ({ cols }) => (cols > 2 ? Infinity : 0.01);

  test("gets the whole limit once, on the grid that is shown", async () => {
    const { failure, limits } = await checkTaking(endless);
    expect(failure).toMatchObject({ verdict: "time-out", limit: 5, grid: { rows: 1, cols: 3 } });
    expect(limits.filter((seconds) => seconds > 0.5)).toEqual([5]);
  });

  test.each([
    ["always", () => 4.5],
    ["on a few grids", ({ rows }) => (rows === 7 ? 4.5 : 0.01)],
    ["and prints much meanwhile", () => 2, { stdout: "debug\n".repeat(2 ** 16) }],
    ["on a busy machine", () => 9, { coreShare: () => 0.25 }],
  ])("accuses no right program that is slow %s", async (_, secondsOn, options) => {
    const { verdict, passed, stages } = await checkTaking(secondsOn, options);
    expect(verdict).toBe("passed");
    expect(passed).toBe((await checkTaking(() => 0.01)).passed);
    expect([stages.has("stuck"), stages.has("shrinking")]).toEqual([true, false]);
  });

  test("is let go, not shrunk to its limit, if its time grows with the grid", async () => {
    const { verdict, stages, limits } = await checkTaking(({ cells }) =>
      cells.length > 60 ? 2 : 0.0015 * cells.length,
    );
    expect([verdict, stages.has("stuck")]).toEqual(["passed", true]);
    expect(limits.length).toBeLessThan(4);
  });

  test("is not excused by a smaller grid on which it is only slow", async () => {
    const { failure } = await checkTaking(({ cols }) => (cols > 2 ? Infinity : 2));
    expect(failure).toMatchObject({ verdict: "time-out", limit: 5 });
    expect(failure.grid.cols).toBeGreaterThan(2);
  });

  test("is no failure if the check is stopped before the whole limit", async () => {
    const stop = new AbortController();
    const onProgress = ({ stage, cases }) =>
      stage === "stuck" && cases[0].cells.length === 3 && stop.abort();
    const result = await checkTaking(endless, { signal: stop.signal, onProgress });
    expect(result).toMatchObject({ verdict: "inconclusive", stopped: true, failure: undefined });
  });
});

describe("an efficiency test", () => {
  const hasBands = ({ rows, cols, cells }) =>
    rows === 500 && cols === 500 && cells.subarray(15 * cols, 16 * cols).every((oil) => !oil);
  /** Its seconds on the bands, try by try, and on any other grid. */
  const taking =
    (tries, otherwise) =>
    ({ grid, limits }) => {
      const seconds = hasBands(grid) && grid.cells.includes(1) ? tries.shift() : otherwise;
      return seconds > limits.seconds ? { ending: "time-out" } : { seconds };
    };

  test.each([
    ["fails a program far slower than on the transpose", [2, 2, 2], 0.2, {}, "time-out"],
    ["forgives a moment's load", [2, 2, 0.2], 0.2, {}, "passed"],
    ["forgives a slow machine", [8, 8], 4, {}, "passed"],
    ["yields to the user's own limit", [2, 2], 0.2, { isStrict: true }, "passed"],
  ])("%s", async (_, tries, otherwise, options, verdict) => {
    const result = await check("programmers-250136", taking(tries, otherwise), options);
    expect(result.verdict).toBe(verdict);
    expect(result.failure?.transposedSeconds).toBe(verdict === "passed" ? undefined : otherwise);
  });
});

describe("a pass", () => {
  /** It takes so many seconds on the largest grid, and its time grows by this power of the cells. */
  const taking =
    (largest, power = 1) =>
    ({ grid }) => ({ seconds: 0.001 + largest * (grid.cells.length / 10_000) ** power });
  const beside = (listing) => ({ listing: async () => runnerFor("boj-2178", listing) });

  test.each([
    ["at four times the listing", taking(4), beside(taking(1)), true],
    ["at twice the listing", taking(2), beside(taking(1)), undefined],
    ["at ten times a listing that takes no time", taking(0.1), beside(taking(0.01)), undefined],
    ["with no listing, in quadratic time", taking(4, 2), {}, true],
    ["with no listing, in linear time", taking(4), {}, undefined],
  ])("%s is slow or not, as a judge would find", async (_, program, options, slow) => {
    const json = toJson(await check("boj-2178", program, options));
    expect(json.verdict).toBe("passed");
    expect(json.slow).toBe(slow);
  });

  test("is not slow for one run that was held up", async () => {
    let held = 0;
    const once = ({ grid }) => ({ seconds: grid.rows === 100 && held++ === 0 ? 9 : 0.1 });
    const { pace } = await check("boj-2178", once, beside(taking(0.1)));
    expect(pace).toMatchObject({ slow: false, seconds: 0.1 });
  });
});

describe("a limit of the runner", () => {
  const limited = (limitation) => ({ ending: "inconclusive", limitation });

  test.each([
    [{ reason: "stack", depth: 9000, line: 4 }, "recursion", "depth"],
    [{ reason: "memory", line: 4 }, "memory", "hoard"],
  ])("such as %j, on a tiny grid, is a crash", async (limitation, cause, kind) => {
    const { failure } = await check("boj-2178", () => limited(limitation));
    expect(failure).toMatchObject({
      input: "2 2\n11\n11",
      run: { crash: { cause, line: 4, excess: { kind } } },
    });
  });

  const overflowing = (behave) => (given) =>
    given.grid.cells.length > 3000 ? limited({ reason: "stack", depth: 3000 }) : behave(given);

  test("on a large grid gives way to the largest of its shape that fits", async () => {
    const { verdict, skipped } = await check(
      "boj-2178",
      overflowing(() => ({})),
    );
    expect(verdict).toBe("inconclusive");
    const { trial, standIn } = skipped.at(-1);
    expect(standIn.name).toBe(trial.name);
    expect(standIn.cases[0].rows).toBeGreaterThan(40);
  });

  test.each([
    ["boj-2178", 190, "passed"],
    ["boj-2178", 200, "crash"],
    ["programmers-1844", 200, "passed"],
  ])("is not the judge's: in %s, %i MB gives %s", async (problem, megabytes, verdict) => {
    const using = ({ grid }) => isLarge(grid) && { memoryBytes: megabytes * 2 ** 20 };
    expect((await check(problem, using)).verdict).toBe(verdict);
  });
});

test("an inconclusive grid is skipped, and the others still count", async () => {
  const limited = { ending: "inconclusive", limitation: { reason: "stack" } };
  const result = await check("boj-2206", (given) =>
    given.grid.rows === 6 ? limited : flatVisited(given),
  );
  expect(result.verdict).toBe("wrong-answer");
  expect(result.skipped[0]).toMatchObject({
    trial: { stage: "samples" },
    ...{ limitation: limited.limitation },
  });
});

test("the last failure is tried first", async () => {
  const { cases } = (await check("boj-2206", flatVisited)).failure;
  const again = await check("boj-2206", flatVisited, { previous: cases });
  expect(again).toMatchObject({ passed: 0, failure: { trial: { stage: "previous" } } });
});

test.each([
  ["seeded", () => ({}), "inconclusive"],
  ["largest", () => ({}), "passed"],
  ["shrinking", () => "0", "wrong-answer"],
])("stopped at the stage %s, it gives what it knows", async (last, behave, verdict) => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage === last && stop.abort();
  const result = await check("boj-2178", behave, { signal: stop.signal, onProgress });
  expect(structuredClone(result)).toMatchObject({ verdict, stopped: true });
  if (!result.failure) expect(toJson(result)).toMatchObject({ verdict, stopped: true });
});

// Where the count of cases is fixed, `rooms.test.js` has the like.
const ofSeveralCases = problemTable
  .filter(({ hasCases, caseCount }) => hasCases && !caseCount)
  .map(({ id }) => id);

test.each(ofSeveralCases)("in %s, cases are dropped down to the two that matter", async (id) => {
  const rightOnlyAtFirst = {
    async run(input) {
      const stdout = (await solve(id, input)).output.replace(/\n.*/g, "$&1");
      return { ending: "finished", stdout, stderr: "", seconds: 0.01 };
    },
  };
  const { failure } = await runChecks(id, rightOnlyAtFirst, { runs: 0 });
  expect(failure.cases).toHaveLength(2);
  expect(failure.slip).toEqual({ kind: "kept-state" });
});

test.each([
  ["slow on each case", 3, undefined],
  ["quick on each case", 0.01, { kind: "kept-state" }],
])("a program that is %s, and out of time on several", async (_, seconds, slip) => {
  const runner = {
    async run(input, limits) {
      const { output } = await solve("boj-7562", input);
      return output.includes("\n")
        ? { ending: "time-out", stdout: "", stderr: "", seconds: limits.seconds }
        : { ending: "finished", stdout: output, stderr: "", seconds };
    },
  };
  const { failure } = await runChecks("boj-7562", runner, { runs: 0, isStrict: true });
  expect(failure.cases.length).toBeGreaterThan(1);
  expect(failure.slip).toEqual(slip);
});

test.each([
  ["2 2\n11\n01", true],
  ["2 2\n10\n01", false],
  ["1 2\n11", false],
])("whether BOJ 2178 could give %j is %s", async (text, allowed) => {
  expect(await isAllowed("boj-2178", await parse("boj-2178", text))).toBe(allowed);
});

test("of a flood, the start and the end are kept", () => {
  const capture = new Capture(4);
  for (const text of ["sta", "rt", ".".repeat(100), "..e", "nd"]) capture.add(text);
  expect(capture).toMatchObject({ length: 110, text: "star\n…\n.end" });
});

test.each([
  [
    'Traceback:\n  File "a.py", line 9, in <module>\n  File "a.py", line 4, in f\nIndexError: out of range',
    "a.py",
    { cause: "index", name: "IndexError", message: "out of range", line: 4 },
  ],
  [
    "/x/a.js:2\nf();\n^\n\nRangeError: Maximum call stack size exceeded\n    at f (/x/a.js:2:1)",
    "a.js",
    { cause: "recursion", name: "RangeError", line: 2 },
  ],
  [
    'Exception in thread "main" java.lang.NullPointerException\n\tat Main.main(Main.java:7)',
    "Main.java",
    { cause: "exception", name: "java.lang.NullPointerException", line: 7 },
  ],
  [
    "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc",
    "a.cpp",
    { cause: "memory", name: "std::bad_alloc", line: undefined },
  ],
  ["at a.py:3 all is well", "a.py", { cause: "exit", line: undefined }],
])("a crash is read from %j", (stderr, file, crash) => {
  expect(crashFrom(stderr, file, 1)).toMatchObject(crash);
});
