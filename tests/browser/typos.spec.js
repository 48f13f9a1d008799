import { deflateSync } from "node:zlib";
import { button, expect, paste, test } from "./fixtures.js";
import { byEachDevice } from "./hands.js";

const box = (page) => page.locator("#input");
const message = (page) => page.locator("#input-notes .error");

byEachDevice(({ press, paint }) => {
  test("a text with a typo outlasts a stroke, by Undo or after a reload", async ({
    page,
    open,
  }) => {
    const text = "2 3\n#J.\n#.J";
    const board = await open("p=boj-4179&g=J../..F");
    await paste(page, text);
    await expect(message(page)).toContainText("Line 3, column 3");
    await expect(message(page)).toBeInViewport();
    await board.holds("200/003");

    await paint(board, 1, 0);
    await expect(box(page)).toHaveValue("2 3\nJ..\n#.F");
    await press(page.getByRole("main").getByRole("button", { name: "Undo" }).first());
    await expect(box(page)).toHaveValue(text);

    await paint(board, 0, 1);
    await board.holds("210/003");
    await page.reload();
    await press(page.getByRole("button", { name: /Text with a fault/ }));
    await expect(box(page)).toHaveValue(text);
    await press(button(page, "The text has a fault on line 3"));
    await page.keyboard.type("F");
    await board.holds("120/103");
  });
});

test("a typo's message comes into view, and the old answer goes", async ({ page, open }) => {
  await page.setViewportSize({ width: 1100, height: 420 });
  await open("p=boj-16946&g=101/010");
  await button(page, "Clear").scrollIntoViewIfNeeded();
  await paste(page, `12 3\n${"000\n".repeat(11)}0O0`);
  await expect(message(page)).toBeInViewport();
  await expect(page.locator(".headline")).toHaveText(/^\s*\?\s+The text has a fault on line 13$/);
  await expect(page.locator(".output")).toHaveCount(0);
});

test("the presentation view, which has no box, says what is wrong with a paste", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#p=boj-2206&g=00/00&mode=present`);
  await expect(page.locator("html")).toHaveClass(/presenting/);
  await paste(page, "2 3\n000\n0O0");
  await expect(page.getByText("Line 3, column 2")).toBeInViewport();
});

test("a short link whose input is past the limit opens its grid, and says so", async ({
  page,
  open,
}) => {
  const input = deflateSync(`A title\n${"1\n4096\n0 0\n1 2\nx\n".repeat(200)}`);
  const board = await open(`p=boj-7562&g=A../..B/...&input=${input.toString("base64url")}`);
  await board.answers("1");
  await expect(page.getByRole("alert")).toContainText("100000000 cells in all");
});

test("a lost bracket is mended in the middle of a long array", async ({ page, open }) => {
  const board = await open("p=programmers-1844");
  const rows = Array(300).fill(`[${Array(300).fill(1)}]`);
  await paste(page, `[${rows.with(150, rows[0].slice(1)).join(",\n")}]`);
  await expect(message(page)).toContainText("Line 151, column 1");
  await message(page).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("[");
  await board.answers("599");
});

test("the box's whole text, pasted back, replaces what is there", async ({ page, open }) => {
  const board = await open("p=boj-2206&g=000/000");
  await expect(box(page)).toHaveValue("2 3\n000\n000");
  await box(page).focus();
  for (const key of ["a", "c"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await board.click(0, 1);
  await expect(box(page)).toHaveValue("2 3\n010\n000");
  await box(page).click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box(page)).toHaveValue("2 3\n000\n000");
  await board.holds("000/000");
});
