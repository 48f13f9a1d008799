import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeLink } from "../../../web/links/link.ts";
import { describeGrid, gridsOf, ids } from "./grids.js";

const links = readFileSync(new URL("0.1.0/links.txt", import.meta.url), "utf8").split("\n");

test.each(ids)("the g= and z= links of %s open their grids", async (id) => {
  const [typed, packed] = links.filter((link) => link.startsWith(`p=${id}&`));
  const grids = gridsOf(id);
  for (const [link, grid] of [
    [typed, grids[1]],
    [packed, grids[4]],
  ]) {
    const linked = await decodeLink(`#${link}&step=3`);
    expect(linked).toMatchObject({ problem: id, step: 3 });
    expect(describeGrid(linked.grid)).toBe(describeGrid(grid));
  }
});
