import { describe, expect, test } from "vitest";
import { record } from "../../../web/engine/answer.ts";
import { generate } from "../../../web/engine/generate.ts";
import { algorithms } from "../../../web/engine/generated/algorithms.ts";
import { Action } from "../../../web/engine/trace.ts";
import { listings } from "../../../web/families/generated/listings.ts";
import { problemWords } from "../../../web/families/problems.ts";
import { parse, solve } from "../../../web/library/index.ts";
import { attempt } from "../../../web/my-code/check/attempt.ts";
import { runnerOf } from "./harness.js";

const grids = await Promise.all([
  ...problemWords.free.examples.map(({ grid }) => parse("free", grid)),
  ...[1, 2, 3].map((seed) => generate("free", "terrain", 20, 30, seed)),
  parse("free", "A#B"),
]);

test("a program is held to the cheapest straight path, whatever the page has chosen", async () => {
  const grid = { ...grids[0], algorithm: "bfs", diagonal: true };
  async function verdictOn(name) {
    const runner = await runnerOf("free", "python", listings[name].python.source);
    return (await attempt("free", runner, [grid], { seconds: 100 })).verdict;
  }
  expect(await verdictOn("free")).toBe("passed");
  expect(await verdictOn("free-bfs")).toBe("wrong-answer");
});

for (const algorithm of algorithms) {
  const name = algorithm === "dijkstra" ? "free" : `free-${algorithm}`;

  describe.concurrent.each(["cpp", "python"])(`the %s listing of ${algorithm}`, (language) => {
    const { source, marks } = listings[name][language];

    test("fits the pane, and marks a line for each action of playback", async () => {
      expect(source.split("\n").filter((line) => line.length > 60)).toEqual([]);
      const traces = await Promise.all(grids.map((grid) => record("free", { ...grid, algorithm })));
      const played = Object.keys(Action)
        .filter((each) => traces.some(({ action }) => action.includes(Action[each])))
        .map((each) => each.toLowerCase());
      expect(Object.keys(marks)).toEqual(expect.arrayContaining(played));
    });

    test("prints the cost of the path that the page shows", async () => {
      const runner = await runnerOf("free", language, source);
      for (const grid of grids) {
        const { actual } = await attempt("free", runner, [grid], { seconds: 100 });
        expect(actual).toBe((await solve("free", grid, { algorithm })).output);
      }
    });
  });
}
