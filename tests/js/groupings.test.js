// Corners that join, colourings and levels of water: each sentence is held against its board.
import { nothing } from "lit/html.js";
import { expect, test, vi } from "vitest";
import { brushesOf, wallDigit } from "../../web/board/tiles.ts";
import { captionOf } from "../../web/display/comparison.ts";
import { answerFacts } from "../../web/display/explain.ts";
import { layersAsked, layerTitle, titlesOf } from "../../web/display/layers.ts";
import { pictureOf } from "../../web/display/scenes.ts";
import { gaugeTemplate } from "../../web/element/controls.ts";
import { problemOf } from "../../web/engine/problems.ts";
import { Action } from "../../web/engine/trace.ts";
import { water } from "../../web/families/groupings/groupings.ts";
import { problemWords } from "../../web/families/problems.ts";
import { solve } from "../../web/library/index.ts";
import { layOutPanes } from "../../web/render/panes.ts";
import { opened, pointAt, sentence, textOf } from "./session.js";

const hills = `p=boj-2468&g=${problemWords["boj-2468"].examples[0].grid}`;
const ridge = "p=boj-2468&g=3,1,3/2,1,1/3,1,2";
const flag = "p=boj-10026&g=RGB/RBB/BBG";

const cellsOf = ({ board }) => [...board.grid.cells.keys()];
const pictureIn = (session, layer) => pictureOf(session, session.board, "right", layer);
const numbered = (session, layer) => cellsOf(session).filter(pictureIn(session, layer).note).length;
const flooded = (session) => cellsOf(session).filter((at) => pictureIn(session).tone(at) === water);

test.each([
  [ridge, "3 regions at most|at water level 1", "level 1 leaves 3 regions, and no level"],
  [
    `${ridge}&layer=0`,
    "3 regions at most|at water level 1",
    "leaves 1 region. The most is 3, at level 1",
  ],
  ["p=boj-2468&g=1,1/1,1", "1 region at most|at water level 0", "level 0, before any rain,"],
  [flag, "4 regions, or 3 colour-blind", "4 regions in three colours, and 3 with"],
  ["p=boj-1926&g=110/001", "2 regions|largest 2 cells", "the largest has 2 cells"],
])("%s: %s", async (link, facts, said) => {
  const session = await opened(link);
  expect(answerFacts(session).join("|")).toBe(facts);
  expect(sentence(session)).toContain(said);
});

test.each([
  [ridge, [1, 0], "(1, 0) has height 2: in region 1 (3 cells) at water level 1"],
  [`${ridge}&layer=2`, [1, 0], "(1, 0) has height 2: under water at water level 2"],
  [`${ridge}&layer=2`, [2, 0], "(2, 0) has height 3: in region 3 (1 cell) at water level 2"],
  [`${ridge}&step=0`, [2, 2], "(2, 2) has height 2: not counted yet at water level 0"],
  [`${ridge}&step=1`, [1, 0], "(1, 0) has height 2: in region 1 at water level 0"],
  [
    flag,
    [0, 1],
    "(0, 1) is green: in region 2 (1 cell) in three colours; in region 1 (3 cells) with red and green as one",
  ],
])("%s, pointed at %j", async (link, at, said) => {
  expect(pointAt(await opened(link), ...at)).toBe(said);
});

test("at each level of the slider, the board has that water and that many regions", async () => {
  const session = await opened(hills);
  const { counts } = session.solved.solution;
  expect([...counts]).toEqual([1, 1, 2, 3, 6, 5, 5, 3, 1]);
  counts.forEach((count, layer) => {
    session.playback.setLayers({ layer });
    expect(textOf(gaugeTemplate(session))).toContain(`Water level ${layer}${count} region`);
    expect(numbered(session)).toBe(count);
    const { cells } = session.board.grid;
    expect(flooded(session)).toEqual(cellsOf(session).filter((cell) => cells[cell] <= layer));
  });
});

test("the water rises with the search, and each level ends on its count", async () => {
  const session = await opened(hills);
  const ends = [...session.playback.replay.action.entries()].filter(
    ([, done]) => done === Action.Drop,
  );
  expect(ends).toHaveLength(9);
  ends.forEach(([step], level) => {
    session.playback.cue(step);
    expect(sentence(session)).toContain(`Water level ${level} leaves ${numbered(session)} region`);
    expect(textOf(gaugeTemplate(session))).toContain(`Water level ${level}`);
  });
});

test("the chosen level stays through an edit, and playing begins there", async () => {
  const session = await opened(`${ridge}&layer=2`);
  const { problem, grid } = session.board;
  session.edit({ problem, grid: { ...grid, cells: grid.cells.with(0, 2) } });
  expect(flooded(session)).toEqual([0, 1, 3, 4, 5, 7, 8]);
  for (const name of ["request", "cancel"]) vi.stubGlobal(`${name}AnimationFrame`, () => {});
  await vi.waitUntil(() => session.solved, { timeout: 20_000, interval: 1 });
  await session.playback.toggle();
  expect(sentence(session)).toContain("Count at water level 2");
});

test("both colourings stand side by side, and a hidden answer names no count", async () => {
  const session = await opened(flag);
  const titles = () => layersAsked(session).flatMap((layer) => layerTitle(session, 0, layer));
  expect(titles()).toEqual(["Three colours", "4 regions", "Colour-blind", "3 regions"]);
  expect([0, 1].map((layer) => numbered(session, layer))).toEqual([4, 3]);
  session.playback.hide(true);
  expect(titles()).toEqual(["Three colours", "Colour-blind"]);
  expect(gaugeTemplate(await opened(`${ridge}&answer=hidden`))).toBe(nothing);
});

test("a level's title says what it counts, and nine of them have room on a phone", async () => {
  const session = await opened(`${hills}&layer=all`);
  expect(layerTitle(session, 0, 3)).toEqual(["Level 3", "3 regions"]);
  const [first, next] = layOutPanes(session.board.grid, 9, 340, 260, titlesOf(session));
  expect(first.cell).toBeGreaterThan(3);
  expect(next.x - first.x).toBeGreaterThan(64);
});

test("each board of a mistake names the level of water that it shows", async () => {
  const session = await opened("p=boj-2468&g=2,1/1,2&mistake=visited-not-cleared");
  const { comparison, timeline } = session.playback;
  await session.playback.seek(timeline.pause);
  const shown = ["right", "wrong"].map((side) => [
    captionOf(session, comparison, side)[2],
    pictureOf(session, session.board, side).tone(1) === water,
  ]);
  expect(shown).toEqual([
    ["Water level 1", true],
    ["Water level 0", false],
  ]);
});

test("a bridge crosses a corner only where nothing else joins its cells", async () => {
  const { corners } = pictureIn(await opened("p=boj-4963&g=100/011/001")).joins;
  expect([corners(0, 4), corners(4, 8), corners(1, 3)]).toEqual([true, false, false]);
  expect(pictureIn(await opened("p=boj-1926&g=10/01")).joins).toBeUndefined();
  const stones = problemWords["boj-4963"].examples[0].grid;
  expect((await solve("leetcode-200", stones)).output).toBe("22");
});

test("a search that has swapped x and y shows the cabbages where it believes they are", async () => {
  const session = await opened("p=boj-1012&g=01/00&mistake=xy-swapped&step=end");
  const { label } = pictureOf(session, session.board, "wrong");
  expect(cellsOf(session).map(label)).toEqual(["", "", "A", ""]);
});

test("no brush paints a height of 0, and a pasted one gets a note", async () => {
  const problem = problemOf("boj-2468");
  expect([brushesOf(problem).flat().includes(0), wallDigit(problem)]).toEqual([false, 9]);
  expect((await solve("boj-2468", "2\n0 1\n1 0")).notes).toEqual([
    expect.stringContaining("begin at 1"),
  ]);
});
