// What an author can say with a figure, and what any family's board owes its reader.
import { describe, expect, test } from "vitest";
import { roleAt } from "../../web/board/board.ts";
import { rampLength, Tone } from "../../web/board/tones.ts";
import { captionOf } from "../../web/display/comparison.ts";
import { answerFacts } from "../../web/display/explain.ts";
import { layersApart } from "../../web/display/layers.ts";
import { legendOf } from "../../web/display/legend.ts";
import { titleOf } from "../../web/display/poster.ts";
import { pictureOf, sidesOf } from "../../web/display/scenes.ts";
import { read } from "../../web/engine/read.ts";
import { problemWords } from "../../web/families/problems.ts";
import { problems } from "../../web/library/index.ts";
import { decodeLink, encodeLink } from "../../web/links/link.ts";
import { unsolvedScene } from "../../web/render/scene.ts";
import { opened, pointAt, sentence } from "./session.js";

const maze = "p=boj-2206&g=00110/10010";

async function firstExample(problem, view) {
  const { grid: text, breaks, goal } = problemWords[problem].examples[0];
  const { grid } = await read(problem, text, { breaks, goal });
  return opened({ problem, grid, ...view });
}

const cellsOf = ({ board }) => [...board.grid.cells.keys()];
const shown = (session, layer) => pictureOf(session, session.board, "right", layer);
const looksOf = (session, scene) =>
  cellsOf(session).map((cell) => [scene.tone(cell), scene.label(cell), scene.note?.(cell)]);

/** A legend shows a ramp or the regions' shades by a few of their tones. */
const kindOf = (tone) =>
  tone >= Tone.Wave ? tone - (tone % rampLength) : tone >= Tone.Region ? tone - (tone % 16) : tone;

describe.each(problems)("$id", ({ id }) => {
  test("a hidden answer shows nowhere, until the reader asks", async () => {
    const session = await firstExample(id, { answer: "hidden", step: "end" });
    const { board, playback, view } = session;
    expect(sentence(session)).toBe(view.question);
    expect(titleOf(session, board)).not.toContain(view.facts(session.answerKey.solved)[0]);
    for (const cell of cellsOf(session)) {
      const [row, col] = [Math.floor(cell / board.grid.cols), cell % board.grid.cols];
      expect(pointAt(session, row, col)).toBe(`(${row}, ${col})`);
    }
    const [scene, bare] = [shown(session), unsolvedScene(board)];
    expect(looksOf(session, scene)).toEqual(looksOf(session, bare));
    expect(scene).toMatchObject({ routes: [], marks: bare.marks });
    expect(scene.path ?? scene.outlined).toBeUndefined();

    playback.hide(false);
    expect(answerFacts(session)).toEqual(view.facts(session.solved));
    expect(looksOf(session, shown(session))).not.toEqual(looksOf(session, bare));
  });

  test("every colour is in the legend, and a wall stays a wall", async () => {
    const session = await firstExample(id);
    const { board, playback } = session;
    const bare = unsolvedScene(board);
    for (const share of [0, 0.3, 0.6, 0.9, 0.99, 1]) {
      await playback.seek(({ last }) => Math.floor(share * last));
      const scene = shown(session);
      const swatches = legendOf(session, board).flatMap(([, ...each]) => each);
      const named = new Set([Tone.Open, ...swatches.map(({ tone }) => kindOf(tone))]);
      const kinds = new Set(cellsOf(session).map((cell) => kindOf(scene.tone(cell))));
      expect([...kinds].filter((kind) => !named.has(kind))).toEqual([]);
      const walls = cellsOf(session).filter((cell) => roleAt(board, cell) === "wall");
      const painted = walls.filter(
        (cell) => ![bare.tone(cell), Tone.Broken].includes(scene.tone(cell)),
      );
      expect(painted).toEqual([]);
    }
  });
});

test("a reader may step through a hidden search, up to the goal's number", async () => {
  const session = await opened(`${maze}&answer=hidden`);
  const { playback } = session;
  while (playback.hidden) {
    expect(shown(session).label(9)).toBe("");
    expect(answerFacts(session)).toEqual([]);
    await playback.move(1);
  }
  expect(shown(session).label(9)).toBe("6");
});

test("passing the exit on the way to the lever gives nothing away", async () => {
  const { playback } = await opened("p=programmers-159993&g=SEOOL&answer=hidden");
  await playback.seek(3);
  expect(playback.hidden).toBe(true);
});

test("a hidden answer stays hidden through an edit, and over a mistake's boards", async () => {
  const session = await opened(`${maze}&mistake=flat-visited&answer=hidden`);
  const { comparison } = session.playback;
  expect(["right", "wrong"].map((side) => captionOf(session, comparison, side)[1])).toEqual([
    "?",
    "?",
  ]);
  session.edit({ ...session.board, grid: { ...session.board.grid, cells: new Uint8Array(10) } });
  expect(session.playback.asking).toBe(true);
});

test("layers part where there is room, or wherever the author asks", async () => {
  const [usual, asked] = [await opened(maze), await opened(`${maze}&layer=all`)];
  expect(layersApart(usual, 3, 700, 400)).toEqual([0, 1]);
  expect(layersApart(usual, 3, 200, 100)).toEqual([]);
  expect(layersApart(asked, 3, 200, 100)).toEqual([0, 1]);
  expect([0, 1].map((layer) => shown(asked, layer).label(9))).toEqual(["", "6"]);
});

test("one building's wave shows its own distances", async () => {
  const session = await opened("p=leetcode-317&g=10001&wave=1");
  expect([1, 2, 3].map((cell) => shown(session).label(cell))).toEqual(["3", "2", "1"]);
  expect(legendOf(session, session.board).map(([name]) => name)).not.toContain("Best spot");
});

test("a mistake keeps both its boards through a reset, and not beyond the mistake", async () => {
  const session = await opened(`${maze}&mistake=flat-visited`);
  session.playback.show({ mistake: "flat-visited" });
  expect(sidesOf(session)).toEqual(["right", "wrong"]);
  session.playback.show({});
  expect(sidesOf(session)).toEqual(["right"]);
});

test("the author's point survives a link", async () => {
  const point = {
    answer: "hidden",
    marks: "1,1 0,4",
    layer: "all",
    show: "queue code",
    caption: "Q&A: 1 + 1 = 2, 100% #벽 &amp; /",
  };
  const linked = await decodeLink(await encodeLink({ ...(await decodeLink(maze)), ...point }));
  expect(linked).toMatchObject(point);
  expect(shown(await opened(linked)).marks.ringed).toEqual([6, 4]);
});
