import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeLink } from "../../../../web/links/link.ts";
import { gridsOf, ids } from "./grids.js";

const links = readFileSync(new URL("links.txt", import.meta.url), "utf8").split("\n");

test.each(ids)("the g= and z= links of %s open their grids", async (id) => {
  const [typed, packed] = links.filter((link) => link.startsWith(`p=${id}&`));
  const grids = gridsOf(id);
  for (const [link, { diagonal, ...grid }] of [
    [typed, grids[1]],
    [packed, grids[4]],
  ]) {
    const linked = await decodeLink(`#${link}`);
    expect(linked.grid).toEqual({ ...grid, diagonal: diagonal || undefined });
  }
});

test.each([
  ["p=boj-2206&g=00/00&step=end&layer=1", { step: "end", layer: 1 }],
  ["p=boj-2206&g=00/00&layer=all&answer=hidden", { layer: "all", answer: "hidden" }],
  ["p=leetcode-317&g=10/01&wave=1", { wave: 1 }],
  ["p=leetcode-317&g=10/01&wave=all", { wave: "all" }],
  ["p=boj-2206&g=00/00&marks=1,1+0,1&show=queue+code", { marks: "1,1 0,1", show: "queue code" }],
  ["p=boj-2206&g=00/00&caption=A+%EF%BC%86+%EB%B2%BD", { caption: "A & 벽" }],
  ["p=boj-2206&g=00/00&quiz=answer", { quiz: "answer" }],
  ["p=boj-2206&g=00/00&quiz=next", { quiz: "next" }],
  ["p=boj-2206&quiz=counterexample&mistake=flat-visited", { quiz: "counterexample" }],
  ["p=cses-1193&mistake=path-backwards&order=RDLU&parents=1", { order: "RDLU", parents: true }],
  [
    "p=free&g=.9/%23.&algorithm=dijkstra+astar&diagonal=1",
    { grid: { algorithm: "dijkstra", rivals: ["astar"], diagonal: true } },
  ],
])("the keys of %s", async (link, expected) => {
  expect(await decodeLink(link)).toMatchObject(expected);
});
