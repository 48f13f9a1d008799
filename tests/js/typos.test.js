import { describe, expect, test } from "vitest";
import { samples } from "../../web/engine/generated/samples.ts";
import { problemOf } from "../../web/engine/problems.ts";
import { parse, parseAll } from "../../web/library/index.ts";

const placeOf = (text, index) => ({
  line: text.slice(0, index).split("\n").length,
  column: index - text.lastIndexOf("\n", index - 1),
});

// Keys beside the digits, and what a shifted digit gives.
const slips = [..."-),*OS"];

// A typo is known by the row beside it, and 4963's first case has one row.
const tall = samples
  .map(({ problem, input }) => ({ problem, input: input.replace(/^1 1\n0\n/, "") }))
  .filter(({ input }) => input.split("\n").length > 3 && input.length < 200);

test.each(tall.map(({ problem, input }, at) => [problem, at, input]))(
  "%s, sample %i: no slip under the first line gives another grid, or is looked for elsewhere",
  async (problem, _, sample) => {
    const input = `Input\n${sample}`;
    const clean = await parseAll(problem, input);
    const marks = slips.filter((mark) => !problemOf(problem).symbols.includes(mark));
    const body = input.indexOf("\n", input.indexOf("\n") + 1);
    for (const { index } of input.matchAll(/[\w.#]/g)) {
      if (index < body) continue;
      const mark = marks[index % marks.length];
      for (const rest of [index, index + 1]) {
        const text = input.slice(0, index) + mark + input.slice(rest);
        if (mark === "-" && problem === "boj-7576" && text[index + 1] === "1") continue;
        const read = await parseAll(problem, text).catch((error) => error);
        if (Array.isArray(read)) expect(read, text).toEqual(clean);
        else expect(read.line, text).toBe(placeOf(text, index).line);
      }
    }
  },
);

test.each(tall.map(({ problem, input }, at) => [problem, at, input]))(
  "%s, sample %i: cut anywhere, it reads alike with and without a last line end",
  async (problem, _, input) => {
    const read = (text) => parseAll(problem, text).catch(({ info }) => [info.reason, info.facts]);
    for (const { index } of input.matchAll(/\S/g)) {
      const cut = input.slice(0, index + 1);
      expect(await read(cut), cut).toEqual(await read(`${cut}\r\n\r\n`));
    }
  },
);

describe.each([
  ["a row a line", "[", "]", ",\n"],
  ["one line", "[", "]", ","],
  ["braces", "{", "}", ",\n"],
])("in a 300 × 300 array of %s", (_, opener, closer, between) => {
  const row = `${opener}${Array(300).fill(1)}${closer}`;
  const whole = `${opener}${Array(300).fill(row).join(between)}${closer}`;

  test.each([1, 151, 300])("a bracket that row %i lacks is missed there", async (number) => {
    const begin = 1 + (number - 1) * (row.length + between.length);
    for (const lost of [begin, begin + row.length - 1]) {
      const text = whole.slice(0, lost) + whole.slice(lost + 1);
      const { code, line, column } = await parse("programmers-1844", text).catch((error) => error);
      const place = placeOf(text, lost);
      expect([code, line]).toEqual(["shape", place.line]);
      // Of two brackets together, either may be the lost one.
      expect(Math.abs(column - place.column)).toBeLessThanOrEqual(1);
    }
  });
});
