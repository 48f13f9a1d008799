// Whatever a solver must read from the board is drawn there, on a screen and on paper.
import { describe, expect, test, vi } from "vitest";
import { resize } from "../../../web/board/edit.ts";
import { layersApart, layerTitle } from "../../../web/display/layers.ts";
import { problemOf, problemTable } from "../../../web/engine/problems.ts";
import { decodeLink } from "../../../web/links/link.ts";
import { sheetOf } from "../../../web/page/handout/sheet.ts";
import { tooSmallOn } from "../../../web/page/share/too-small.ts";
import { draw } from "../../../web/render/draw.ts";
import { paletteOf } from "../../../web/render/palette.ts";
import { layOut, positionAt, roomFor } from "../../../web/render/viewport.ts";
import { textOf } from "../session.js";
import { firstExample, set } from "./harness.js";

// Only a browser can make the image of a far-off board.
vi.mock("../../../web/page/share/images.ts", () => ({ pngAddress: () => "" }));

/** Rows in which the tokens come round in turn. */
const rowsOf = (side, tokens, comma = "") =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => tokens[(row * 3 + col) % tokens.length]).join(comma),
  ).join("/");

const blindSurface = {
  text() {},
  box() {},
  lines() {},
  shape() {},
  clipped: (_, inside) => inside(),
};

/** For each cell, the texts that are drawn in it when cells have this side. */
function textsIn(scene, cell) {
  const { width, height } = roomFor(scene, cell);
  const layout = layOut(scene, width, height);
  const texts = Array.from({ length: scene.rows * scene.cols }, () => []);
  function text(drawn, x, y) {
    const [row, col] = positionAt(layout, x, y);
    if (row >= 0 && col >= 0) texts[row * scene.cols + col].push(drawn);
  }
  draw({ surface: { ...blindSurface, text }, scene, layout, palette: paletteOf("light") });
  return texts;
}

describe.each(problemTable)("$id", ({ id }) => {
  test.each(["answer", "next"])(
    "%s: no cell is bare at the size that it asks for",
    async (quiz) => {
      const exercise = await set({ problem: id, grid: await firstExample(id), quiz, step: 5 });
      expect(exercise.scenes.length).toBeGreaterThan(0);
      for (const scene of exercise.scenes) {
        const pieces = new Map(scene.pieces.map(([cell, { token }]) => [cell, token]));
        const lost = textsIn(scene, exercise.leastCell).flatMap((texts, cell) => {
          const own = pieces.get(cell) ?? (scene.label(cell) || scene.note?.(cell));
          return !own || texts.includes(own) || texts.includes(scene.briefNote?.(cell))
            ? []
            : [cell];
        });
        expect(lost).toEqual([]);
      }
    },
  );
});

test("twenty costs fit across a phone, and heights of three digits ask for more", async () => {
  const costs = await set(`p=boj-4485&g=${rowsOf(20, "1234567")}&quiz=answer`);
  expect(costs.leastCell).toBeLessThanOrEqual(14);
  const heights = await set(`p=boj-2468&g=${rowsOf(4, [1, 100], ",")}&quiz=answer`);
  expect(textsIn(heights.scenes[0], heights.leastCell)[1]).toEqual(["100"]);
});

test.each(["answer", "next"])("%s: the discs of the ends cover no cost", async (quiz) => {
  const { scenes, leastCell } = await set(`p=boj-4485&g=${rowsOf(9, "1")}&quiz=${quiz}`);
  const { width, height } = roomFor(scenes[0], leastCell);
  const texts = [];
  const surface = { ...blindSurface, text: (text, x, y) => texts.push({ text, x, y }) };
  const [scene, palette] = [scenes[0], paletteOf("light")];
  draw({ surface, scene, layout: layOut(scene, width, height), palette });
  const [start, goal] = texts.splice(-2);
  expect(start.text + goal.text).toBe("SG");
  const gaps = [start, goal].flatMap((end) =>
    texts.map(({ x, y }) => Math.hypot(x - end.x, y - end.y)),
  );
  // A disc's radius, and half of a digit.
  expect(Math.min(...gaps)).toBeGreaterThan(5 + 4);
});

test("a door does not cover the frame that says it waits", async () => {
  const { scenes } = await set("p=boj-1194&g=0aA1&quiz=next&step=2");
  const scene = scenes.find(({ marks }) => marks.queued.includes(2));
  const [palette, paints] = [paletteOf("light"), []];
  const layout = layOut(scene, 200, 80);
  const box = ({ x, y, width }, _, paint) =>
    positionAt(layout, x + width / 2, y + width / 2)[1] === 2 && paints.push(paint.colour);
  draw({ surface: { ...blindSurface, box }, scene, layout, palette });
  expect(paints.at(-1)).toBe(palette.queue);
});

test("two colourings share one board while it is bare, and their titles hold no count", async () => {
  const apart = ({ session }) => layersApart(session, session.playback.step, 300, 300);
  const asked = await set("p=boj-10026&g=RG/BB&quiz=answer");
  expect(apart(asked)).toEqual([]);
  await asked.reveal();
  expect(apart(asked)).toEqual([0, 1]);

  const next = await set("p=boj-10026&g=RG/BB&quiz=next");
  expect(apart(next).flatMap((layer) => layerTitle(next.session, 0, layer))).toEqual([
    "Three colours",
    "Colour-blind",
  ]);
});

/** A template's markup, with the SVG that a directive holds. */
function markupOf(content) {
  if (Array.isArray(content)) return content.map(markupOf).join("");
  if (content?.strings) {
    return content.strings.map((part, at) => part + markupOf(content.values[at])).join("");
  }
  return content?.values
    ? markupOf(content.values)
    : typeof content === "symbol"
      ? ""
      : `${content ?? ""}`;
}

/** A sheet's markup and words, and what is written within each of its boards. */
async function printed(link, isKey = false) {
  const view = typeof link === "string" ? await decodeLink(link) : link;
  const board = { problem: problemOf(view.problem), grid: view.grid };
  const markup = markupOf(await sheetOf({ board, view, language: "en", isKey }));
  const boards = markup.match(/<svg xmlns.*?<\/svg>/gs).map((svg) =>
    [...svg.matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*>(.*?)</g)]
      // The rulers are above and to the left.
      .filter(([, x, y]) => x > 20 && y > 20)
      .map(([, , , text]) => text)
      .join(" "),
  );
  const words = textOf(markup.replace(/<svg.*?<\/svg>/gs, "").replace(/(<[^>]*>|\s)+/g, " "));
  return { markup, boards, words };
}

test.each([
  ["boj-4485", 20, "answer", []],
  ["boj-4485", 20, "next", ["phone"]],
  ["boj-4485", 43, "answer", ["phone"]],
  ["boj-4485", 44, "answer", ["phone", "picture", "paper"]],
  ["boj-16946", 27, "answer", ["phone"]],
  ["boj-16946", 28, "answer", ["phone", "paper"]],
])(
  "the share dialog knows where %s of %i a side, as %s, is too small",
  async (id, side, quiz, media) => {
    const exercise = await set(`p=${id}&g=${rowsOf(side, "1001")}&quiz=${quiz}`);
    expect(tooSmallOn(exercise.board, quiz, exercise)).toEqual(media);
    await exercise.reveal();
    expect(tooSmallOn(exercise.board, quiz, exercise)).toEqual(media);
  },
);

describe("on paper", () => {
  test.each([
    ["boj-4485", 20, [..."1234567"]],
    ["boj-4485", 42, [..."1234567"]],
    ["free", 30, [..."2345678"]],
    ["boj-10026", 30, [..."RGBB"]],
    ["boj-2468", 30, [7, 42, 100, 3]],
  ])("%s of %i a side has every cell's own mark", async (id, side, tokens) => {
    const rows = rowsOf(side, tokens, id === "boj-2468" ? "," : "");
    const { boards, words } = await printed(`p=${id}&g=${rows}&quiz=answer`);
    expect(boards[0]).toContain(rows.split(id === "boj-2468" ? /[,/]/ : /\/?/).join(" "));
    expect(words).not.toContain("too large");
  });

  test("a grid that no page can hold says so", async () => {
    const { words } = await printed(`p=boj-4485&g=${rowsOf(60, "123")}&quiz=answer`);
    expect(words).toContain("too large for paper");
  });

  test("a search under way has the costs so far, and those of the cells that may join", async () => {
    const costs = await printed(`p=boj-4485&g=${rowsOf(20, "7")}&quiz=next&step=1`);
    expect(costs.boards[0]).toMatch(/^7 14 7 7/);
    expect(costs.words).not.toContain("too large");
    // A* may come to a cell again, by a cheaper way.
    const free = await printed(`p=free&g=${rowsOf(18, "7")}&algorithm=astar&quiz=next&step=1`);
    expect(free.boards[0]).toMatch(/^0 7 7 7 7/);
    expect(free.boards[0].match(/7/g)).toHaveLength(18 * 18 + 2);
  });

  test.each([
    ["p=boj-16946&g=101/010", "3 0 3 0 4 0"],
    ["p=leetcode-542&g=011/111", "0 1 2 1 2 3"],
  ])("%s has a grid to fill in, and its key has it filled", async (link, answer) => {
    expect((await printed(`${link}&quiz=answer`)).boards).toEqual(["", ""]);
    expect((await printed(`${link}&quiz=answer`, true)).boards[1]).toBe(answer);
  });

  test("a long list of sizes has lines enough", async () => {
    const { markup } = await printed(`p=boj-2667&g=${rowsOf(12, "10")}&quiz=answer`);
    expect(markup.match(/class="blank"/g).length).toBeGreaterThan(5);
  });

  test("the key of 2468 has the level, its water, and the count at every level", async () => {
    const { words } = await printed("p=boj-2468&g=3,1,3/1,1,1/2,1,3&quiz=answer", true);
    expect(words).toContain("Water level 1 leaves 4 regions");
    expect(words).toContain("Under water");
    expect(words).toContain("Water level Regions 0 1 1 4 2 3");
  });

  test("the key of 10026 has both colourings", async () => {
    const { boards, words } = await printed("p=boj-10026&g=RG/BB&quiz=answer", true);
    expect(boards).toEqual(["R #1 G #2 B #3 B", "R #1 G B #2 B"]);
    expect(words).toContain("Three colours: 3 regions Colour-blind: 2 regions");
  });

  test("layers have a board each, a blank to be named in, and their names in the key", async () => {
    const link = "p=boj-2206&g=010/000&quiz=next&step=1";
    const { boards, markup } = await printed(link);
    expect([boards.length, markup.includes('class="state"')]).toEqual([2, true]);
    expect((await printed(link, true)).words).toContain("(0, 1) in “1 broken”");
  });

  test("a board to draw on leaves its cells empty for the pen", async () => {
    const { grid } = resize(
      { problem: problemOf("boj-4485"), grid: { rows: 0, cols: 0, cells: new Uint8Array() } },
      5,
      5,
    );
    const view = { problem: "boj-4485", grid, quiz: "counterexample", mistake: "start-is-free" };
    const { boards, words } = await printed(view);
    expect(boards[0].trim()).toMatch(/^S? *G$/);
    expect(words).toContain("A cell left empty is 0");
  });
});
