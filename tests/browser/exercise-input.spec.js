// What a finger, a mouse and a keyboard do to an exercise's board.
import { button, expect, phone, test } from "./fixtures.js";

const verdict = (page) => page.locator(".verdict[role=status]");

test("a double click is one answer, and a cell counts only on its own layer's board", async ({
  page,
  open,
}) => {
  const board = await open("p=boj-2206&g=010/000&quiz=next&step=1");
  await button(page, "Show me").waitFor();
  const { x, y } = await board.point(1, 0);
  await page.mouse.dblclick(x, y);
  await expect(verdict(page)).toContainText("Yes, (1, 0) in “0 broken”");

  await board.click(0, 1);
  await expect(verdict(page)).toContainText("Not the wall (0, 1) in “0 broken”");
  // Down from the last row is the first row of the next board.
  for (const key of ["ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(verdict(page)).toContainText("Yes, (0, 1) in “1 broken”");
});

test("a double click on giving up does not start again", async ({ page, open }) => {
  await open("p=boj-2178&g=11/01&quiz=answer");
  await button(page, "Show the answer").dblclick({ delay: 50 });
  await expect(verdict(page)).toContainText("The answer is 3");
});

test("the share dialog warns of an exercise that is too large", async ({ page, open }) => {
  await open(`p=boj-4485&g=${Array(50).fill("7".repeat(50)).join("/")}`);
  await button(page, "Share or embed").click();
  const warnings = page.getByText(/phone shows only a part.*too large for a handout/);
  await expect(warnings).toHaveCount(0);
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("answer");
  await expect(warnings).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a counterexample is drawn from the first tap", async ({ page, open }) => {
    const board = await open("p=boj-2206&mistake=flat-visited&quiz=counterexample");
    await button(page, "Check").waitFor();
    await board.tap(1, 2);
    await board.tap(3, 0);
    await board.holds("00000/00100/00000/10000/00000");
  });

  test("costs are written in every cell, and a finger drags a board that is too large", async ({
    page,
    open,
  }) => {
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.sevens = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        if (text === "7") window.sevens.add(`${x},${y}`);
        fillText.call(this, text, x, y);
      };
    });
    const sevens = () => page.evaluate(() => window.sevens.size);
    const linkTo = (side) =>
      `p=boj-4485&g=${Array(side).fill("7".repeat(side)).join("/")}&quiz=answer`;
    const hint = page.getByText("Drag the board");

    await open(linkTo(20));
    await expect.poll(sevens).toBeGreaterThanOrEqual(400);
    await expect(hint).toBeHidden();

    const board = await open(linkTo(40));
    await expect(hint).toBeVisible();
    const before = await board.layout();
    expect(before.cell).toBeGreaterThan(13);
    await board.swipe([await board.point(5, 18), await board.point(5, 2)]);
    expect((await board.layout()).x).toBeLessThan(before.x - 100);
  });
});
