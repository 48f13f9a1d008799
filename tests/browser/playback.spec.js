import { colours } from "./board.js";
import { button, clipboard, expect, phone, test, unfold } from "./fixtures.js";

const twice = "p=boj-2206&g=00110/10010";
const sentence = (page) => page.locator(".sentence");
const stepOf = async (page) => Number(await page.locator(".scrubber").inputValue());

test("each step has its cell, queue, sentence and line of code", async ({ page, open }) => {
  const board = await open(twice);
  await button(page, "First step").click();
  await expect(sentence(page)).toContainText("Put the start");
  expect(await board.colour(1, 2)).toBe(colours.open);
  await button(page, "Step forward").click();
  await expect(page.locator(".queue .chip")).toHaveText(["1,0,1", "0,1,0"]);
  await expect(page.locator(".listing [aria-current]")).toContainText("front()");
  expect(await board.colour(0, 0, [0.5, 0.975])).toBe(colours.ink);
  const chip = await page
    .locator(".queue .chip")
    .last()
    .evaluate((chip) => chip.style.background);
  const cell = (await board.colour(0, 1)).match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
  expect(chip).toBe(`rgb(${cell.join(", ")})`);
  await button(page, "Step back").click();
  await expect(page.locator(".queue .chip")).toHaveText(["0,0,0"]);

  await button(page, "Python").click();
  await button(page, "Copy the code").click();
  await expect.poll(() => clipboard(page)).toContain("popleft()");
});

test("a layer shows alone", async ({ page, open }) => {
  const board = await open(twice);
  await page.getByRole("combobox", { name: "Layer" }).selectOption("0 broken");
  await expect.poll(() => board.colour(1, 4)).toBe(colours.open);
  const unbroken = await board.colour(1, 1);
  await page.getByRole("combobox", { name: "Layer" }).selectOption("1 broken");
  await expect.poll(() => board.colour(1, 4)).not.toBe(colours.open);
  expect(await board.colour(1, 1)).not.toBe(unbroken);
});

test("playback plays, pauses, scrubs and goes by level, by mouse and keyboard", async ({
  page,
  open,
}) => {
  await open("p=programmers-1844&g=11111/11111/11111/11111");
  await unfold(page, "Playback options");
  await page.getByLabel("Speed").selectOption("0.25");
  await button(page, "Play").click();
  await expect.poll(() => stepOf(page)).toBeLessThan(20);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  await expect(button(page, "Play")).toBeVisible();

  await page.locator(".scrubber").fill("3");
  await page.keyboard.press(".");
  await expect.poll(() => stepOf(page)).toBe(4);
  await unfold(page, "Playback options");
  await page.getByLabel("Step by").selectOption("level");
  await page.keyboard.press(".");
  await expect.poll(() => stepOf(page)).toBe(6);
  await page.keyboard.press(",");
  await expect.poll(() => stepOf(page)).toBe(3);

  await page.getByLabel("Speed").selectOption("4");
  await button(page, "Play").click();
  await expect(sentence(page)).toHaveText("7 moves + the start = 8 cells");
  await expect(button(page, "Play")).toBeVisible();
});

test("pointing at a cell shows its arithmetic and its routes", async ({ page, open }) => {
  const arithmetic = page.locator(".arithmetic");
  const board = await open("p=programmers-1844&g=111/101/111");
  const overItsNumber = [0.5, 0.1];
  const plain = await board.colour(1, 0, overItsNumber);
  await board.hover(2, 0);
  await expect(arithmetic).toContainText("2 moves, 3 cells");
  await expect.poll(() => board.colour(1, 0, overItsNumber)).not.toBe(plain);

  await open("p=boj-16946&g=000/010/000");
  await board.answers("000\n090\n000");
  await board.hover(1, 1);
  await expect(arithmetic).toContainText("= 9, printed as 9");
  await expect(arithmetic.locator("s")).toHaveCount(3);
  expect(await board.colour(0, 0, [0.5, 0.015])).toBe(colours.counted);

  await open("p=leetcode-317&g=102010/000002/001020");
  await board.answers("7");
  await board.hover(1, 2);
  await expect(arithmetic).toContainText("3 + 3 + 1 = 7");
  await board.hover(0, 5);
  await expect(arithmetic).toContainText(/cannot reach the building at \(0,\s0\)/);
});

test("the walk back marks a line only in a listing that walks back", async ({ page, open }) => {
  await open("p=boj-2178&g=11/11&step=5");
  await expect(page.locator(".sentence")).toContainText("Walk back");
  await expect(page.locator(".code")).toContainText("does not walk back");
  await expect(page.locator(".listing [aria-current]")).toHaveCount(0);
  await open("p=cses-1193&g=00/00&start=0,0&goal=1,1&step=5");
  await expect(page.locator(".listing [aria-current]")).toHaveCount(1);
});

test("a hidden answer's listing has a line lit, though the search is too large to record unasked", async ({
  page,
  site,
}) => {
  const rows = Array(150).fill("0".repeat(150)).join("/");
  await page.goto(`${site}#p=boj-2206&g=${rows}&answer=hidden`);
  await expect(page.locator(".listing [aria-current]")).toHaveCount(1);
  await expect(page.locator(".count")).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use(phone);
  test("playback works by touch", async ({ page, open }) => {
    await open(twice);
    await button(page, "First step").tap();
    await button(page, "Step forward").tap();
    await expect.poll(() => stepOf(page)).toBe(1);
    await page.locator(".scrubber").tap();
    await expect.poll(() => stepOf(page)).toBeGreaterThan(4);
    await button(page, "Play").tap();
    await expect(sentence(page)).toContainText("6 cells");
  });
});
