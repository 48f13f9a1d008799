import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../../scripts/process.mjs";
import { fullToolchain } from "../../../scripts/toolchain.mjs";
import { standardGrids, textOf } from "../grids.js";
import { solve } from "../library.js";
import { beside, race, table, time } from "../measure.js";

export const title = "Text to text";

/** What follows the size in each problem's header. */
const headers = { "boj-2206": [], "boj-14442": [10], "boj-16946": [] };

function compile(problem) {
  const folder = join(root, "build/bench");
  mkdirSync(folder, { recursive: true });
  const program = join(folder, problem);
  const source = `web/content/listings/${problem}.cpp`;
  const env = fullToolchain();
  // The toolchain's standard library may be newer than the system's.
  const library = `-Wl,-rpath,${env.CONDA_PREFIX}/lib`;
  run("clang++", ["-O2", "-std=c++17", library, source, "-o", program], { env });
  return (input) => execFileSync(program, { input, encoding: "utf8", maxBuffer: 1 << 24 });
}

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
