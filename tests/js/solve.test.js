import { describe, expect, test, vi } from "vitest";
import { solve as solveGrid } from "../../web/engine/answer.ts";
import { samples } from "../../web/engine/generated/samples.ts";
import { inspectLand, sumHouse } from "../../web/engine/house.ts";
import { answer, parse, parseAll, problems, solve } from "../../web/library/index.ts";

const open = (rows, cols) => ({ rows, cols, cells: new Uint8Array(rows * cols) });

test.each(samples)("a judge's sample of $problem", async ({ problem, input, output }) => {
  expect((await solve(problem, input)).output).toBe(output);
  expect(await answer(problem, input)).toBe(output);
  const grids = await parseAll(problem, input);
  if (grids.length === 1) expect((await solve(problem, grids[0])).output).toBe(output);
});

test("the list of problems is frozen, and each judge's has a sample", () => {
  const sampled = new Set(samples.map(({ problem }) => problem));
  expect(new Set(problems.map(({ id }) => id))).toEqual(sampled.add("free"));
  expect([problems, ...problems].every(Object.isFrozen)).toBe(true);
});

describe("a solution", () => {
  test("of a path has its cells, its broken walls and its distances", async () => {
    expect(await solve("boj-2206", "1 4\n0101", { goal: [0, 2] })).toEqual({
      kind: "path",
      output: "3",
      rows: 1,
      cols: 4,
      notes: [],
      path: Int32Array.of(0, 1, 2),
      broken: Int32Array.of(1),
      distance: Int32Array.of(0, 1, 2, -1),
      sparing: { breaks: Int16Array.of(0, 1, 1, -1), distance: Int32Array.of(0, 1, 2, -1) },
    });
    expect((await solve("programmers-1844", "10111/10101/10111/11101/00001")).output).toBe("11");
  });

  test("of regions has reach only where a wall is opened", async () => {
    expect(await solve("boj-16946", "101/010/101")).toMatchObject({
      output: "303\n050\n303",
      labels: Int32Array.of(-1, 0, -1, 1, -1, 2, -1, 3, -1),
      sizes: Int32Array.of(1, 1, 1, 1),
      reach: Int32Array.of(3, 0, 3, 0, 5, 0, 3, 0, 3),
    });
    expect(await solve("leetcode-200", "101/010/101")).not.toHaveProperty("reach");
  });

  test("of regions is the same on either side of each 16 cells that SIMD reads", async () => {
    for (let wall = 1; wall < 149; wall++) {
      const grid = open(1, 150);
      grid.cells[wall] = 1;
      expect((await solve("cses-1192", grid)).sizes).toEqual(Int32Array.of(wall, 149 - wall));
    }
  });

  test("of a house has its spots, and the routes that explain them", async () => {
    const grid = await parse("leetcode-317", "[[1,0,2,0,1],[0,0,0,0,0],[0,0,1,0,0]]");
    const { output, spots, totals } = await solve("leetcode-317", grid);
    expect([output, spots, totals[7], totals[2]]).toEqual(["7", Int32Array.of(7), 7, -1]);
    const { buildings, moves, routes } = await inspectLand(grid, 7);
    expect([buildings, moves]).toEqual([Int32Array.of(0, 4, 12), Int32Array.of(3, 3, 1)]);
    expect(routes[0]).toEqual(Int32Array.of(7, 12));
  });

  test("survives the growth of the module's memory", async () => {
    const early = await solve("boj-2206", "0100/1110/1000/0000/0111/0000");
    const copy = structuredClone(early);
    expect((await solve("boj-2206", open(2000, 2000))).output).toBe("3999");
    expect(early).toEqual(copy);
    expect(early.path).toHaveLength(15);
  });

  test.each([
    ["programmers-1844", ["01", "11"], "-1", /start is on a wall.* 1 is open and 0 is a wall/],
    ["boj-2206", ["01", "11"], "-1", /goal is on a wall.* 0 is open and 1 is a wall/],
    ["leetcode-317", ["02"], "0", /no building/],
    ["leetcode-695", open(51, 2), "0", /51 × 2.*50 × 50/],
  ])("of %s notes what is unusual", async (problem, input, output, note) => {
    expect(await solve(problem, input)).toMatchObject({
      output,
      notes: [expect.stringMatching(note)],
    });
  });
});

describe("input", () => {
  test.each([
    [[[0, 1, 0]]],
    [[["0", "1", "0"]]],
    [["010"]],
    [[Uint8Array.of(0, 1, 0)]],
    [{ rows: 1, cols: 3, cells: Buffer.from([9, 0, 1, 0]).subarray(1) }],
  ])("may be %j", async (input) => {
    expect((await solve("boj-2206", input)).broken).toEqual(Int32Array.of(1));
  });

  test("may be rows of symbols, with their start and goal", async () => {
    expect((await solve("cses-1193", ["B#A", "..."])).output).toBe("YES\n4\nDLLU");
  });

  test("gives way to the options, which every path problem takes", async () => {
    expect((await solve("boj-14442", "1 4 1\n0110", { breaks: 2 })).output).toBe("4");
    expect((await solve("leetcode-1293", "[[0,1,1,0]]", { breaks: 1e15 })).output).toBe("3");
    expect((await solve("cses-1193", ["A#B"], { breaks: 1 })).output).toBe("YES\n2\nRR");
    expect((await solve("boj-2178", ["111"], { start: [0, 2], goal: [0, 1] })).output).toBe("2");
  });

  test("is neither changed nor kept", async () => {
    const grid = Object.freeze(open(1, 3));
    const solving = solve("boj-2206", grid, { breaks: 0 });
    expect(grid).toEqual(open(1, 3));
    grid.cells.fill(1);
    expect((await solving).output).toBe("3");
  });
});

describe("a long house search", () => {
  // A building in each of the first cells of the top row: three slices, each of two batches of tiles.
  const buildings = 900;
  const grid = open(400, 1000);
  grid.cells.fill(1, 0, buildings);
  const corner = grid.cells.length - 1;
  const cornerTotal = buildings * (399 + 999) - (buildings * (buildings - 1)) / 2;

  test("reports progress that rises to 1", async () => {
    const fractions = [];
    const onProgress = (fraction) => fractions.push(fraction);
    expect((await solve("leetcode-317", grid, { onProgress })).totals[corner]).toBe(cornerTotal);
    expect(fractions.length).toBeGreaterThan(2);
    expect(fractions).toEqual([...new Set(fractions)].sort((one, other) => one - other));
    expect(fractions.at(-1)).toBe(1);
  });

  test("lets a timer abort it part way, and the next solve works", async () => {
    const controller = new AbortController();
    const onProgress = vi.fn((done) => done > 0 && setTimeout(() => controller.abort("enough")));
    const { signal } = controller;
    await expect(solve("leetcode-317", grid, { signal, onProgress })).rejects.toBe("enough");
    expect(onProgress).toHaveBeenCalledTimes(2);
    await expect(solve("boj-2206", "0", { signal })).rejects.toBe("enough");
    expect((await solve("leetcode-317", ["10"])).output).toBe("1");
  });

  test("is shared with helpers, and outlives one that fails", async () => {
    const sound = vi.fn(sumHouse);
    const broken = vi.fn(() => Promise.reject(new Error("crashed")));
    const { solution } = await solveGrid("leetcode-317", grid, { helpers: () => [broken, sound] });
    expect(solution.totals[corner]).toBe(cornerTotal);
    expect(solution.totals[0]).toBe(-1);
    expect(sound).toHaveBeenCalled();
    expect(broken).toHaveBeenCalled();
  });

  test("is the only one that asks for helpers", async () => {
    const helpers = vi.fn(() => []);
    await solveGrid("leetcode-317", await parse("leetcode-317", "[[1,0,1]]"), { helpers });
    expect(helpers).not.toHaveBeenCalled();
  });
});

describe("answer", () => {
  test.each([
    ["boj-2206", "Input\r\n2 5\r\n00110\r\n10010\r\n", {}, "6"],
    ["boj-2206", "2 5\n00110\n10010", { breaks: 0 }, "-1"],
    ["boj-14442", "2 5 0\n00110\n10010", { breaks: 1, goal: [0, 2] }, "3"],
    ["cses-1193", ["A#B"], { breaks: 1 }, "YES\n2\nRR"],
    ["boj-4485", [[1, 2]], {}, "Problem 1: 3"],
    ["free", open(2, 2), {}, "-1"],
    ["free", "../..", { diagonal: true }, "1.41421356"],
    ["leetcode-317", [[1, 0, 1]], {}, "2"],
  ])(
    "takes what solve does, and gives its output: %s %j %j",
    async (id, input, options, output) => {
      const onProgress = vi.fn();
      expect(await answer(id, input, { ...options, onProgress })).toBe(output);
      expect((await solve(id, input, options)).output).toBe(output);
      expect(onProgress).toHaveBeenLastCalledWith(1);
    },
  );

  test.each([
    ["boj-2206", "2 2\n00\n0x", {}],
    ["boj-2206", "00", { start: [0, 2] }],
    ["boj-14442", [[0]], {}],
    ["boj-4179", "1 1\n.", {}],
    ["boj-4963", "1 1\n1\n0 0", { goal: [0, 0] }],
    ["boj-0", "0", {}],
  ])("refuses what solve does, in the same words: %s %j %j", async (...call) => {
    const [refusal, other] = await Promise.all(
      [answer, solve].map((run) => run(...call).catch((error) => error)),
    );
    expect(refusal.name).toBe("GridError");
    expect({ ...refusal, message: refusal.message }).toEqual({ ...other, message: other.message });
  });

  test("heeds a signal", async () => {
    await expect(answer("boj-2206", "0", { signal: AbortSignal.abort("why") })).rejects.toBe("why");
  });
});
