import assert from "node:assert/strict";
import { serveSite } from "../../browser/servers.js";
import { scattered, standardGrids } from "../grids.js";
import { largeTable } from "../large.js";
import { solve } from "../library.js";
import { beside, race, table, time } from "../measure.js";
import { compile } from "../native.js";
import { launch, playgroundTable } from "../playground.js";
import { judges } from "../study-inputs.js";

export const title = "Many starts, escapes and costs";

async function textToText() {
  const lines = [];
  for (const [problem, { side, write, main }] of Object.entries(judges)) {
    const listing = compile(problem, main);
    const tiny = write(scattered(2, 0));
    for (const [name, grid] of standardGrids(side)) {
      const text = write(grid);
      const [ours, native, startUp] = await race(
        [() => solve(problem, text), () => listing(text), () => listing(tiny)],
        { seconds: 2 },
      );
      assert.equal(ours.result.output, native.result.trimEnd());
      const label = `${problem}: ${name.toLowerCase()}`;
      lines.push([label, time(ours.ms), beside({ ms: native.ms - startUp.ms }, ours)]);
    }
  }
  return table(["The judge's largest size", "Gridwave", "The C++ listing, native, `-O2`"], lines);
}

function tenTimes() {
  const inputs = Object.entries(judges).flatMap(([problem, { side: largest, write }]) =>
    [largest, Math.round(largest * Math.sqrt(10))].map((side) => {
      const [warmUp, text] = [100, side].map((each) => write(scattered(each, 0.25)));
      return { problem, side, text, warmUp };
    }),
  );
  return largeTable(inputs);
}

async function painting() {
  const [site, browser] = [await serveSite(), await launch()];
  const grid = scattered(1000, 0.25);
  const inputs = Object.entries(judges).map(([problem, { write }]) => [problem, write(grid)]);
  const measured = await playgroundTable(browser, site, inputs);
  await browser.close();
  site.close();
  return measured;
}

export default async function measure() {
  return [await textToText(), tenTimes(), await painting()].join("\n\n");
}
