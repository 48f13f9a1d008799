import { button, expect, paste, test } from "./fixtures.js";
import { byEachDevice } from "./hands.js";

const box = (page) => page.locator("#input");
const message = (page) => page.locator("#input-notes .error");

/** The selected text, if it is within the part of the box that shows. The font is monospaced. */
function selectionInView(box) {
  const lines = box.value.slice(0, box.selectionStart).split("\n");
  const all = box.value.split("\n");
  const widest = Math.max(...all.map(({ length }) => length));
  const x = (lines.at(-1).length / widest) * box.scrollWidth - box.scrollLeft;
  const y = ((lines.length - 0.5) / all.length) * box.scrollHeight - box.scrollTop;
  const seen = x > 0 && x < box.clientWidth && y > 0 && y < box.clientHeight;
  return seen && box.value.slice(box.selectionStart, box.selectionEnd);
}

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

  test("a grid pasted in the box replaces its text, even after a mend", async ({ page, open }) => {
    const board = await open("p=boj-2206&g=000/000/000");
    for (const [text, cells] of [
      ['["00110","10010"]', "00110/10010"],
      ["00100 10010", "00100/10010"],
    ]) {
      await press(box(page));
      await paste(page, text);
      await board.holds(cells);
    }
    await paste(page, "2 3\n000\n0x0");
    await press(message(page));
    await page.keyboard.type("1");
    await board.holds("000/010");
    await paste(page, "2 2\n01\n00");
    await board.holds("01/00");
    await expect(box(page)).toHaveValue("2 2\n01\n00");
  });

  test("a typo is brought into view and mended, in a text of any length", async ({
    page,
    open,
  }) => {
    const board = await open();
    for (const [side, join] of [
      [100, (rows) => rows.join("\n")],
      [250, (rows) => rows.join("\r\n")],
      [250, (rows) => JSON.stringify(rows)],
    ]) {
      const rows = Array(side).fill("0".repeat(side));
      rows[80] = `${"0".repeat(90)}x${"0".repeat(side - 91)}`;
      await paste(page, join(rows));
      await press(message(page));
      await expect(box(page)).toBeFocused();
      await expect(box(page)).toBeInViewport();
      expect(await box(page).evaluate(selectionInView)).toBe("x");
      await page.keyboard.type("1");
      await expect(message(page)).toHaveCount(0);
      await board.answers(`${2 * side - 1}`);
      expect(await board.walls()).toBe(1);
    }
  });
});

test("a typo's message comes into view, and the old answer goes", async ({ page, open }) => {
  await page.setViewportSize({ width: 1100, height: 420 });
  await open("p=boj-16946&g=101/010");
  await button(page, "Size and generators").scrollIntoViewIfNeeded();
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

test("a text with a fault survives a reload", async ({ page, open }) => {
  await open();
  await paste(page, "000\n0x0\n000");
  await expect(message(page)).toBeVisible();
  await page.reload();
  await expect(message(page)).toBeVisible();
  await expect(box(page)).toHaveValue("000\n0x0\n000");
});

test("an error shows beside the text, as text, and the last good grid stays", async ({
  page,
  open,
}) => {
  const board = await open("p=boj-2206&g=000/000");
  await box(page).fill("2 3\n000\n0<0");
  await expect(page.locator("#input-notes")).toContainText(/Line 3, column 2.*</);
  await board.holds("000/000");
  await board.answers("4");
  await message(page).click();
  expect(await box(page).evaluate((box) => box.value[box.selectionStart])).toBe("<");
  await button(page, "한국어").click();
  await expect(page.locator("#input-notes")).toContainText("3번째 줄");
});
