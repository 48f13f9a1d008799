import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { problemTable } from "../../web/engine/problems.ts";
import { decodeLink, encodeLink } from "../../web/links/link.ts";
import { rethrowInEnglish } from "./english.js";

const small = { rows: 2, cols: 5, cells: Uint8Array.from("0011010010") };

function gridOf(rows, cols, digitAt) {
  return {
    rows,
    cols,
    cells: Uint8Array.from({ length: rows * cols }, (_, cell) => digitAt(cell)),
  };
}

function randomGrid(side) {
  const bits = fc.sample(fc.boolean(), { seed: 1, numRuns: side * side });
  return gridOf(side, side, (cell) => bits[cell]);
}

// These links are in people's posts. Add to them, and never change one.
describe("version 1", () => {
  test.each([
    ["p=boj-2206", { problem: "boj-2206" }],
    ["#p=boj-2206&g=00110/10010", { problem: "boj-2206", grid: small }],
    ["g=00110/10010&v=1&p=boj-2206&utm_source=chat", { problem: "boj-2206", grid: small }],
    ["p=boj-2206&mistake=flat-visited", { problem: "boj-2206", mistake: "flat-visited" }],
    [
      "p=boj-14442&g=00110/10010&breaks=2&start=1,1&goal=0,4&step=7",
      { problem: "boj-14442", grid: { ...small, breaks: 2, start: [1, 1], goal: [0, 4] }, step: 7 },
    ],
    [
      "p=cses-1193&g=A.%23%23./%23..%23B",
      { problem: "cses-1193", grid: { ...small, start: [0, 0], goal: [1, 4] } },
    ],
    [
      "p=boj-2178&lang=ko&theme=dark&autoplay=1&loop&readonly=1&controls=0",
      {
        problem: "boj-2178",
        lang: "ko",
        theme: "dark",
        autoplay: true,
        loop: true,
        readonly: true,
        controls: false,
      },
    ],
    [
      "p=boj-2206&z=i5pkX8DAzyDCyMHC1OigIECAAgA",
      { problem: "boj-2206", grid: gridOf(15, 20, (cell) => cell % 7 === 3) },
    ],
    [
      "p=leetcode-317&z=qzIVWckgyCDApOI5iWIEAA",
      { problem: "leetcode-317", grid: gridOf(17, 16, (cell) => cell % 3) },
    ],
  ])("%s", async (fragment, linked) => {
    expect(await decodeLink(fragment)).toEqual(linked);
  });

  test("a small grid is written for a person to read", async () => {
    const linked = { problem: "boj-2206", grid: { ...small, goal: [0, 4] }, step: 0, loop: true };
    expect(await encodeLink(linked)).toBe("p=boj-2206&g=00110/10010&goal=0,4&step=0&loop=1");
  });
});

test.each([
  "p=boj-2206&g=00110%2F10010&goal=0%2c4",
  "p%3Dboj-2206%26g%3D00110%252F10010%26goal%3D0%252C4",
  "p=boj-2206&amp;g=00110/10010&amp;goal=0,4",
  "p=boj-2206&g=2%205%0A00110%0A10010&goal=0,4",
])("a link survives escaping: %s", async (fragment) => {
  expect((await decodeLink(fragment)).grid).toEqual({ ...small, goal: [0, 4] });
});

test.each(["", "#", "#section", "p", "step=3", "%"])(
  "%j is not a link of ours",
  async (fragment) => {
    expect(await decodeLink(fragment)).toBeUndefined();
  },
);

test("every link round-trips", async () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const side = fc.integer({ min: 1, max: 30 });
  const links = fc
    .tuple(fc.constantFrom(...problemTable), side, side)
    .chain(([problem, rows, cols]) => {
      const position = fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1));
      const option = (needed, arbitrary) =>
        needed ? arbitrary : problem.kind === "path" ? maybe(arbitrary) : fc.constant(undefined);
      const length = { minLength: rows * cols, maxLength: rows * cols };
      return fc.record({
        problem: fc.constant(problem.id),
        grid: fc.record({
          rows: fc.constant(rows),
          cols: fc.constant(cols),
          cells: fc.uint8Array({ max: problem.tiles.length - 1, ...length }),
          breaks: option(problem.hasBudget, fc.nat()),
          start: option(problem.hasEnds, position),
          goal: option(problem.hasEnds, position),
        }),
        step: maybe(fc.nat()),
        theme: maybe(fc.constantFrom("light", "dark")),
        controls: maybe(fc.boolean()),
      });
    });
  const roundTrips = async (linked) => {
    expect(await decodeLink(await encodeLink(linked))).toEqual(linked);
  };
  await fc.assert(fc.asyncProperty(links, roundTrips), { seed: 1, numRuns: 400 });
});

test("a random 100 × 100 grid leaves 250 of 2,000 characters for the address", async () => {
  const fragment = await encodeLink({ problem: "boj-2206", grid: randomGrid(100) });
  expect(fragment.length).toBeLessThan(1750);
});

test("the largest grid round-trips", async () => {
  const cells = new Uint8Array(4096 * 4096).fill(2, 1);
  const grid = { rows: 4096, cols: 4096, cells };
  const linked = await decodeLink(await encodeLink({ problem: "leetcode-317", grid }));
  expect(Buffer.compare(linked.grid.cells, cells)).toBe(0);
});

describe("a bad link gets a clear error", () => {
  const packed = (bytes) => `p=boj-2206&z=${deflateRawSync(bytes).toString("base64url")}`;
  const fails = (fragment, code, says) =>
    expect(
      decodeLink(fragment).catch(rethrowInEnglish),
      fragment.slice(0, 80),
    ).rejects.toMatchObject({
      name: "GridError",
      code,
      message: expect.stringContaining(says),
    });

  test.each([
    ["v=2&anything=else", "option", "newer Gridwave"],
    ["p=boj-2206&v=one", "option", '"one" for v'],
    ["g=00/00", "missing", "names no problem"],
    ["p=boj-22", "option", 'no problem "boj-22"'],
    ["p=boj-2206&g=", "shape", "cut short"],
    ["p=boj-2206&g=00110/", "shape", "cut short"],
    ["p=boj-14442&g=00110/1", "shape", "cut short"],
    ["p=boj-2206&breaks=2", "shape", "cut short"],
    ["p=boj-14442&g=00110/10010", "missing", "k, the number"],
    ["p=boj-2206&g=00/02", "symbol", "leetcode-317"],
    ["p=boj-2206&g=00/00&start=1,", "option", "for start"],
    ["p=boj-2206&g=00/00&goal=2,0", "option", '"2,0" for goal'],
    ["p=boj-16946&g=00/00&breaks=1", "option", "for breaks"],
    ["p=boj-2206&z=qzIVWckgyCDApOI5iWIEAA", "option", "for p"],
    ["p=boj-2206&z=not%20base64!", "shape", "damaged"],
  ])("%s", fails);

  test("wherever its packed grid is cut", async () => {
    const fragment = await encodeLink({ problem: "boj-2206", grid: randomGrid(20) });
    for (let end = fragment.indexOf("z=") + 2; end < fragment.length; end++) {
      await fails(fragment.slice(0, end), "shape", "cut short");
    }
  });

  test("whichever byte of its packed grid is changed", async () => {
    const fragment = await encodeLink({ problem: "boj-2206", grid: randomGrid(20) });
    const bytes = inflateRawSync(Buffer.from(fragment.split("z=")[1], "base64url"));
    for (const [at, byte] of bytes.entries()) {
      await fails(packed(bytes.with(at, byte ^ 1)), "shape", "damaged");
    }
  });

  test("if it unpacks to gigabytes", async () => {
    // Flushed pieces can be joined, so 4 GB of zeros is deflated without ever being held.
    const piece = deflateRawSync(Buffer.alloc(2 ** 24), { finishFlush: 3 });
    const bomb = Buffer.concat([...Array(256).fill(piece), deflateRawSync("")]);
    await fails(`p=boj-2206&z=${bomb.toString("base64url")}`, "limit", "4096 × 4096");
  });
});
