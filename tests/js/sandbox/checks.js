import { describe, expect, test } from "vitest";
import { listings } from "../../../web/families/generated/listings.ts";
import { runChecks } from "../../../web/my-code/check/run-checks.ts";
import { resultOf } from "../check/harness.js";
import { buildRunner } from "./harness.js";
import { flatVisited, islands, right } from "./programs.js";

/** On the small grids. The largest take long, and the command's tests run the listings on them. */
async function check(language, problem, source) {
  const stop = new AbortController();
  return runChecks(problem, await buildRunner({ language, problem, source }), {
    runs: 16,
    seconds: { small: 100, large: 100 },
    signal: stop.signal,
    onProgress: ({ stage }) => stage === "largest" && stop.abort(),
  });
}

let command;

/** Whole checks in one language. They are in its own file of tests, where its runtime has started. */
export function describeChecks(language, listed = []) {
  describe(`a check in ${language}`, () => {
    test.each([
      ["boj-2206", right[language]],
      ...(islands[language] ? [["leetcode-200", islands[language]]] : []),
      ...listed.map((problem) => [problem, listings[problem][language].source]),
    ])("passes a right solution of %s", async (problem, source) => {
      const result = await check(language, problem, source);
      expect(result).toMatchObject({ verdict: "passed", skipped: [] });
    });

    test("shrinks a wrong one as the command does", async () => {
      command ??= await resultOf("boj-2206", "c", flatVisited.c, { runs: 16 });
      const { input, actual } = command.failure;
      expect(await check(language, "boj-2206", flatVisited[language])).toMatchObject({
        verdict: "wrong-answer",
        failure: { input, actual, mistakes: ["flat-visited"] },
      });
    });
  });
}
