// A link or a figure names a step by its number, so each number must go on showing the same moment.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as second from "./c90b084/grids.js";
import * as first from "./grids.js";
import { galleryGrid, momentsOf } from "./moments.js";

const { asFile, brief, describeGrid } = first;

async function describeSearch(id, grid, mistake) {
  const moments = await momentsOf(id, grid, mistake);
  const steps = moments.map(({ action, cell }) => `${action} ${cell}`);
  const queues = moments.map(({ queue }) => queue.map((entry) => entry.join(":")).join(" "));
  return [
    `  ${describeGrid(grid)}`,
    `    ${steps.length} steps: ${brief(steps.join(", "))}`,
    `    queues: ${brief(queues.join(" | "))}`,
  ];
}

describe.each([
  ["0.1.0", first],
  ["c90b084", second],
])("release %s", (release, { ids, gridsOf }) => {
  test("the right searches", async () => {
    const lines = [];
    for (const id of ids) {
      lines.push(id);
      for (const grid of gridsOf(id)) lines.push(...(await describeSearch(id, grid)));
    }
    await expect(asFile(lines)).toMatchFileSnapshot(`${release}/searches.txt`);
  });

  test("each mistake, on its own grid and on another", async () => {
    const pinned = readFileSync(new URL(`${release}/mistakes.txt`, import.meta.url), "utf8");
    const lines = [];
    for (const [heading, id, mistake] of pinned.matchAll(/^(\S+) (\S+)$/gm)) {
      lines.push(heading);
      const another = (first.ids.includes(id) ? first : second).gridsOf(id)[1];
      for (const grid of [await galleryGrid(id, mistake), another]) {
        lines.push(...(await describeSearch(id, grid, mistake)));
      }
    }
    expect(lines.length).toBeGreaterThan(0);
    await expect(asFile(lines)).toMatchFileSnapshot(`${release}/mistakes.txt`);
  });
});
