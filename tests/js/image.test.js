import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { gridwave } from "./command-line.js";

const maze = "00110/10010";

/** The texts of an image, in the order that they are drawn. */
async function textsOf(args, input = maze) {
  const { status, stdout, stderr } = await gridwave(["image", ...args], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^<svg xmlns.*<\/svg>\n$/);
  return Array.from(stdout.matchAll(/>([^<]+)<\/(?:text|title)>/g), ([, text]) => text);
}

test("an image has the answer, every number on the path and a legend", async () => {
  const texts = await textsOf(["boj-2206"]);
  expect(texts[0]).toMatch(/^Break walls: 6 cells/);
  expect(texts).toEqual(expect.arrayContaining(["5", "6", "Broken wall", "Path", "Wall"]));
});

test("a picture of a step says which, with its layers apart and its panes", async () => {
  const texts = await textsOf(["boj-2206", "--step", "1", "--show", "queue code"]);
  expect(texts).toEqual(expect.arrayContaining(["Step 1 of 18", "0 broken", "1 broken", "1,0,1"]));
  expect(texts.join()).toContain("popleft");
});

test("a picture's legend names only what its step has", async () => {
  const early = await textsOf(["boj-2206", "--step", "1"]);
  expect(early).toEqual(expect.arrayContaining(["Wall tried", "In the queue", "This step"]));
  expect(early).not.toContain("Path");
  expect(early).not.toContain("Broken wall");
  expect(await textsOf(["boj-7576"], "2 2\n1 0\n0 0")).not.toContain("Never reached");
  expect(await textsOf(["boj-7576"], "2 2\n1 -1\n-1 0")).toContain("Never reached");
});

test("a hidden answer is in no text, not even at the last step", async () => {
  const texts = await textsOf(["boj-2206", "--answer", "hidden", "--step", "end", "--lang", "ko"]);
  expect(texts.join(" ")).toContain("몇 칸일까요?");
  expect(texts.join()).not.toMatch(/[56]/);
});

test("the code's comments are in the picture's language", async () => {
  const texts = await textsOf(["boj-2178", "--show", "code", "--step", "0", "--lang", "ko"], "11");
  expect(texts.join()).toMatch(/#\s방문\s전에는\s-1/);
});

test("the listing and a mistake's lines are in the language that is asked for", async () => {
  const code = ["boj-2206", "--show", "code", "--language", "cpp"];
  expect((await textsOf([...code, "--step", "1"])).join()).toContain("q.pop();");
  expect((await textsOf([...code, "--mistake", "flat-visited"])).join()).toContain("continue;");
});

test("counted in moves, the goal says 4, and the picture says why the answer is 5", async () => {
  const texts = await textsOf(["boj-2178", "--count", "moves"], "111/111/111");
  expect(texts[0]).toBe("Shortest path: 5 cells = 4 moves + start");
  expect(texts).toEqual(expect.arrayContaining(["4", "Numbered from 0; the judge counts from 1"]));
  expect(texts).not.toContain("5");
});

test("a caption stays text", async () => {
  const texts = await textsOf(["boj-2206", "--caption", "</text>&\u0007"]);
  expect(texts).toContain("&#60;/text&#62;&#38; ");
});

test("a mistake needs no grid, and shows its wrong line beside the right one", async () => {
  const texts = await textsOf(["boj-2206", "--mistake", "flat-visited", "--show", "code"], "");
  expect(texts).toEqual(expect.arrayContaining(["✓ Right: 6", "✗ One visited flag per cell: -1"]));
  expect(texts.join("\n")).toMatch(/✓.*\[broken\]:\n✗.*\[x\]:/);
});

test("a large grid is a PNG inside the image, with a pixel for each cell", async () => {
  const { stdout } = await gridwave(
    ["image", "boj-2206"],
    Array(100).fill("0".repeat(120)).join("/"),
  );
  const file = Buffer.from(stdout.match(/image\/png;base64,([^"]+)/)[1], "base64");
  expect([file.readUInt32BE(16), file.readUInt32BE(20)]).toEqual([120, 100]);
  expect(inflateSync(file.subarray(file.indexOf("IDAT") + 4))).toHaveLength(100 * (1 + 4 * 120));
});

test.each([
  [["--step", "last"], /--step takes a whole number or end/],
  [["--language", "java"], /--language takes cpp or python/],
  [["--count", "steps"], /--count takes moves or cells/],
  [["--count", "moves", "--mistake", "moves-not-cells"], /--count is for/],
  [["--marks", "9,9"], /9,9, which is outside/],
  [["--layer", "2"], /no layer 2/],
  [["--wave", "0"], /no wave 0/],
  [["--mistake", "none-such"], /none-such/],
])("%j is refused with its cause", async (flags, cause) => {
  const { status, stdout, stderr } = await gridwave(["image", "boj-2206", ...flags], maze);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(cause);
});
