import assert from "node:assert/strict";
import { standardGrids, textOf } from "../grids.js";
import { solve } from "../library.js";
import { beside, race, table, time } from "../measure.js";
import { compile } from "../native.js";

export const title = "Text to text";

/** What follows the size in each problem's header. */
const headers = { "boj-2206": [], "boj-14442": [10], "boj-16946": [] };

export default async function measure() {
  const grids = standardGrids();
  const lines = [];
  for (const [problem, more] of Object.entries(headers)) {
    const listing = compile(problem);
    const oneCell = textOf({ rows: 1, cols: 1, cells: new Uint8Array(1) }, ...more);
    for (const [name, grid] of grids) {
      const text = textOf(grid, ...more);
      const [ours, native, startUp] = await race(
        [() => solve(problem, text), () => listing(text), () => listing(oneCell)],
        { seconds: 3 },
      );
      assert.equal(ours.result.output, native.result.trimEnd());
      const label = `${problem}${more.map((k) => `, K = ${k}`)}: ${name.toLowerCase()}`;
      lines.push([label, time(ours.ms), beside({ ms: native.ms - startUp.ms }, ours)]);
    }
  }
  return table(["999 × 999", "Gridwave", "The C++ listing, native, `-O2`"], lines);
}
