import { expect, test } from "vitest";
import { record } from "../../web/engine/answer.ts";
import { generate } from "../../web/engine/generate.ts";
import { Action } from "../../web/engine/trace.ts";
import { solve } from "../../web/library/index.ts";

test("a judge's largest grid with one break is recorded, and ends on the solver's path", async () => {
  const grid = await generate("boj-2206", "random", 1000, 1000, 1);
  const { action, subject, cell } = await record("boj-2206", grid);
  const walked = subject.filter((_, step) => [Action.Goal, Action.Back].includes(action[step]));
  expect(walked.map((entry) => cell[entry]).reverse()).toEqual(
    (await solve("boj-2206", grid)).path,
  );
});

test("a search that is too large has no recording", async () => {
  const grid = await generate("boj-14442", "random", 1000, 1000, 1);
  expect(await record("boj-14442", { ...grid, breaks: 10 })).toBeUndefined();
});

test("a bad grid is refused, not recorded", async () => {
  const grid = { rows: 2, cols: 2, cells: Uint8Array.of(0, 0, 0) };
  await expect(record("boj-2206", grid)).rejects.toMatchObject({ code: "shape" });
});

test("a seed gives the same maze in WebAssembly as everywhere else", async () => {
  const { cells } = await generate("boj-2206", "maze", 9, 13, 1);
  expect(cells.slice(0, 39).join("")).toBe("0100000001000" + "0101110101011" + "0001000001000");
});
