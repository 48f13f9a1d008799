import { button, expect, phone, pressKeys, showsProblem, test } from "./fixtures.js";

const empty = "p=boj-2206&g=00000/00000/00000/00000";

test("a fast stroke leaves no gap, and undoes and redoes as one", async ({ page, open }) => {
  const board = await open(empty);
  await board.drag([3, 0], [0, 3]);
  await board.holds("00010/00110/01100/11000");
  await button(page, "Undo").click();
  await board.holds("00000/00000/00000/00000");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await board.holds("00010/00110/01100/11000");
  await board.click(1, 2);
  await button(page, "Erase").click();
  await board.drag([2, 0], [2, 4]);
  await board.holds("00010/00010/00000/11000");
});

test("the house has brushes for buildings and obstacles", async ({ page, open }) => {
  const board = await open("p=leetcode-317&g=100/000");
  await button(page, "Building").click();
  await board.click(0, 2);
  await button(page, "Obstacle").click();
  await board.click(0, 1);
  await board.holds("121/000");
  await board.answers("4");
});

test("the start and the goal can be dragged, and put back", async ({ page, open }) => {
  const board = await open(empty);
  await board.drag([0, 0], [2, 1]);
  await board.drag([3, 4], [2, 3]);
  await board.answers("3");
  await board.holds("00000/00000/00000/00000");
  await button(page, "Put back").click();
  await board.answers("8");
});

test("resize keeps the content; swap and clear do what they say", async ({ page, open }) => {
  const board = await open("p=boj-2206&g=01/10");
  await button(page, "Size and generators").click();
  await page.getByLabel("Columns", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await board.holds("010/100");
  await page.getByLabel("Rows", { exact: true }).fill("5000");
  await page.keyboard.press("Enter");
  await button(page, "Swap 0 and 1").click();
  await board.holds("101/011");
  await button(page, "Clear").click();
  await board.holds("000/000");
});

test("a wall stays a wall in a picture that is carried, and undo goes back", async ({
  page,
  open,
}) => {
  const board = await open("p=boj-2206&g=001/100");
  await button(page, "Shortest path").click();
  await button(page, /^Bring the picture/).click();
  await board.holds("110/011");
  await button(page, "Best house").click();
  await button(page, /^Bring the picture/).click();
  await board.holds("002/200");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ControlOrMeta+z");
  await board.holds("001/100");
  await showsProblem(page, "boj-2206");
});

test("a generator gives the same grid for the same seed", async ({ page, open }) => {
  await open();
  const text = page.locator("#input");
  const grids = [];
  await button(page, "Size and generators").click();
  for (const pattern of ["Maze", "Caves", "Random", "Town", "Maze"]) {
    const before = await text.inputValue();
    await button(page, pattern).click();
    await expect(text).not.toHaveValue(before);
    grids.push(await text.inputValue());
  }
  expect(grids[4]).toBe(grids[0]);
  await page.getByLabel("Seed", { exact: true }).fill("8");
  await page.keyboard.press("Enter");
  await expect(text).not.toHaveValue(grids[0]);
});

test("wheel and buttons zoom, and a drag with Inspect pans", async ({ page, open }) => {
  const board = await open();
  const whole = await board.layout();
  const before = await board.output();
  await board.hover(4, 6);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await board.layout()).cell).toBeGreaterThan(whole.cell);
  await button(page, "Inspect").click();
  const { x } = await board.layout();
  await board.drag([4, 6], [4, 7]);
  expect((await board.layout()).x).toBeGreaterThan(x);
  expect(await board.output()).toBe(before);
  await button(page, "Show the whole grid").click();
  expect(await board.layout()).toEqual(whole);
  await button(page, "Zoom in").click();
  expect((await board.layout()).cell).toBeCloseTo(whole.cell * 1.5);
});

test("the keyboard moves, paints, places the ends and lists its shortcuts", async ({
  page,
  open,
}) => {
  const board = await open(empty);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(board.canvas).toBeFocused();
  await pressKeys(page, "ArrowRight", "Space", "Shift+ArrowDown", "Shift+ArrowDown", "Delete");
  await board.holds("01000/01000/00000/00000");
  await pressKeys(page, "End", "g", "Home", "s");
  await board.answers("5");
  await expect(page.locator(".arithmetic [role=status]")).toContainText("0 moves");
  await pressKeys(page, "2");
  await expect(button(page, "Erase")).toHaveAttribute("aria-pressed", "true");
  await pressKeys(page, "?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText(
    "Play or pause",
  );
});

// A panel's control does what it says, though the page around it moves.
for (const [device, options, press] of [
  ["mouse", {}, (control) => control.click({ delay: 150 })],
  ["touch", phone, (control) => control.tap()],
]) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test("a button that is pressed straight from a size acts on that size", async ({
      page,
      open,
    }) => {
      const board = await open(
        "p=boj-2206&g=0000000/0000000/0000000/0000000/0000000/0000000/0000000",
      );
      await press(button(page, "Size and generators"));
      await page.getByRole("spinbutton", { name: "Rows" }).fill("5");
      await press(button(page, "Maze"));
      await expect(page.locator("#input")).toHaveValue(/^5 7\n[01\n]*1/);
      await page.getByRole("spinbutton", { name: "Rows" }).fill("2");
      await press(button(page, "Clear"));
      await board.holds("0000000/0000000");
    });
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger paints, drags the start, and with Inspect only points", async ({ page, open }) => {
    const board = await open(empty);
    await board.swipe([await board.point(1, 0), await board.point(1, 3)]);
    await board.holds("00000/11110/00000/00000");
    await board.swipe([await board.point(0, 0), await board.point(0, 4)]);
    await board.answers("4");
    await button(page, "Inspect").tap();
    await board.tap(0, 2);
    await expect(page.locator(".arithmetic")).toContainText("2 moves");
    await board.holds("00000/11110/00000/00000");
  });

  test("a pinch zooms and leaves no paint", async ({ open }) => {
    const board = await open(empty);
    const { cell } = await board.layout();
    await board.swipe(
      [await board.point(2, 2), await board.point(2, 1)],
      [await board.point(2, 3), await board.point(2, 4)],
    );
    expect((await board.layout()).cell).toBeGreaterThan(cell * 1.3);
    await board.holds("00000/00000/00000/00000");
  });

  test("a pinch leaves Redo as it was", async ({ page, open }) => {
    const board = await open(empty);
    await board.tap(0, 2);
    await button(page, "Undo").tap();
    await board.swipe(
      [await board.point(2, 2), await board.point(2, 1)],
      [await board.point(2, 3), await board.point(2, 4)],
    );
    await button(page, "Redo").tap();
    await board.holds("00100/00000/00000/00000");
  });
});
