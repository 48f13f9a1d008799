// What is drawn on a board, and whether it can be read there.
import { expect, test } from "vitest";
import { pictureOf } from "../../web/display/scenes.ts";
import { problemWords } from "../../web/families/problems.ts";
import { draw } from "../../web/render/draw.ts";
import { paletteOf } from "../../web/render/palette.ts";
import { wholeGrid } from "../../web/render/viewport.ts";
import { opened } from "./session.js";

const palette = paletteOf("light");

/** What a link's board draws with cells of this size, in order, and without its rulers. */
async function drawn(link, cell) {
  const session = await opened(link);
  const scene = pictureOf(session, session.board);
  const { rows, cols } = scene;
  const room = { x: 0, y: 0, width: cols * cell, height: rows * cell };
  const layout = { rows, cols, view: wholeGrid, cell, x: 0, y: 0, room, shown: room };
  const [boxes, texts, lines] = [[], [], []];
  const surface = {
    density: 1,
    box: (box, _, paint) => boxes.push({ ...box, paint }),
    text: (text, x, y, type) => x > 0 && y > 0 && texts.push({ text, x, y, ...type }),
    lines: (runs) => lines.push(...runs),
    shape() {},
    clipped: (_, inside) => inside(),
  };
  draw({ surface, scene, layout, palette });
  return { boxes, texts, lines };
}

test.each([
  "p=boj-7576&g=1,1/-1,0&mistake=first-source-only",
  "p=boj-4485&g=11/11&mistake=start-is-free",
])("%s: the ring where they part is whole, with a clear line inside it", async (link) => {
  const { boxes } = await drawn(link, 40);
  const ring = boxes.find(({ paint }) => paint.colour === palette.wrong);
  const colourAt = (depth) => {
    const [x, y] = [ring.x - ring.paint.width / 2 + depth, ring.y + ring.height / 2];
    const covers = (box) =>
      Math.abs(box.x - x) < box.paint.width / 2 && y > box.y && y < box.y + box.height;
    return boxes.findLast(covers)?.paint.colour;
  };
  expect([0.5, 2, 3.5].map(colourAt)).toEqual(Array(3).fill(palette.wrong));
  expect(colourAt(4.4)).toBe(palette.background);
});

test.each([24, 60])(
  "a cell's own cost is in its corner before it is reached, at %i px",
  async (cell) => {
    const { texts } = await drawn("p=boj-4485&g=111/171/111&step=0", cell);
    const { x, y } = texts.find(({ text }) => text === "7");
    expect(Math.min(x, y) / cell).toBeGreaterThan(1.65);
  },
);

test("no ring runs through a note in a corner", async () => {
  const link = "p=boj-2468&g=1,1/1,1&mistake=dry-level-left-out&step=0";
  const { boxes, texts } = await drawn(link, 32);
  const { x, y } = texts.find(({ text }) => text === "#1");
  const holds = (box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  expect(boxes.findLast(holds).paint).toBeTypeOf("string");
});

test("a knight's arc passes clear of the numbers that it jumps over", async () => {
  const { lines, texts } = await drawn(
    `p=boj-7562&g=${problemWords["boj-7562"].examples[0].grid}`,
    40,
  );
  const points = lines.flatMap((run) => run.flatMap((x, at) => (at % 2 ? [] : [[x, run[at + 1]]])));
  const gaps = texts
    .filter(({ bold }) => !bold)
    .flatMap(({ x, y }) => points.map(([across, down]) => Math.hypot(across - x, down - y)));
  expect(gaps.length).toBeGreaterThan(100);
  expect(Math.min(...gaps)).toBeGreaterThan(12);
});

test("three digits on a path leave a gap before the next three", async () => {
  const { texts } = await drawn(`p=boj-2178&g=${"1".repeat(100)}`, 24);
  const { size, bold } = texts.find(({ text }) => text === "100");
  expect(3 * size * (bold ? 0.7 : 0.64)).toBeLessThan(24 - 5);
});

test.each([
  [16, "1 R 2 3 B B"],
  [40, "R #1 R G #2 B #3 B B"],
])("regions of a colour are numbered at %i px", async (cell, shown) => {
  const { texts } = await drawn("p=boj-10026&g=RRG/BBB/BBB", cell);
  expect(texts.map(({ text }) => text).join(" ")).toBe(`${shown} B B B`);
});
