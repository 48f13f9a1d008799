// What the page keeps in sight, what it folds away, and the room that it gives its boards.
import { inBrowser } from "../../web/my-code/languages/browser.ts";
import { button, currentProblem, expect, openGrid, paste, phone, test } from "./fixtures.js";
import { MyCode } from "./my-code.js";

const race = "p=free&algorithm=bfs+astar";
const raceOfFour = "p=free&algorithm=bfs+dfs+astar+greedy";
const rowsOf = (rows, row) => Array(rows).fill(row).join("/");

const screens = [
  { width: 1024, height: 768 },
  { width: 1280, height: 800 },
  { width: 1440, height: 900 },
];

for (const fragment of ["p=programmers-1844", "p=leetcode-317", "p=boj-14442", race]) {
  test(`board, answer, input, examples and Play are in sight: ${fragment}`, async ({
    page,
    open,
  }) => {
    await open(fragment);
    const examples = page.locator("h2:text-is('Examples') + .row");
    for (const screen of screens) {
      await page.setViewportSize(screen);
      for (const part of ["canvas", ".headline", "#input", ".play"]) {
        await expect(page.locator(part).first()).toBeInViewport({ ratio: 0.99 });
      }
      await expect(examples).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the header never cuts off the judge's number", async ({ page, open }) => {
  // A tick brings the count of solved problems into the header.
  await page.addInitScript(() => localStorage.setItem("gridwave.solved.boj-2178", "1"));
  await open("p=programmers-169199");
  const number = currentProblem(page).getByText("Programmers 169199");
  for (const width of [360, 700, 1000, 1024, 1180, 1280, 1360]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await number.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  }
});

test("generators, the seed, Undo and zoom show once they are of use", async ({ page, open }) => {
  const board = await open("p=boj-2206");
  const [maze, undo, zoom] = ["Maze", "Undo", "Zoom in"].map((name) => button(page, name));
  const seed = page.getByRole("spinbutton", { name: "Seed" });
  for (const control of [maze, undo, zoom]) await expect(control).toBeHidden();

  await button(page, "Size and generators").click();
  await expect(maze).toBeVisible();
  await expect(seed).toBeHidden();
  await maze.click();
  await expect(seed).toHaveValue("7");
  await expect(undo).toBeVisible();

  await page.keyboard.press("+");
  // A button does not vanish from under the keyboard's focus.
  await button(page, "Show the whole grid").press("Enter");
  expect((await board.layout()).view.zoom).toBe(1);
  await expect(button(page, "Show the whole grid")).toBeFocused();
  await maze.focus();
  await expect(zoom).toBeHidden();
  await paste(page, openGrid(50, 50));
  await expect(zoom).toBeVisible();
});

for (const [fragment, ...cells] of [
  [race, 20, 28, 32],
  [raceOfFour, 17, 21, 26],
  ["p=boj-2206&layer=all&step=30", 23, 33, 37],
]) {
  test(`boards side by side fill the stage, and the code stays in reach: ${fragment}`, async ({
    page,
    open,
  }) => {
    const board = await open(fragment);
    for (const [at, screen] of screens.entries()) {
      await page.setViewportSize(screen);
      await expect.poll(async () => (await board.layout()).cell).toBeGreaterThan(cells[at]);
    }
    await page.locator(".listing").scrollIntoViewIfNeeded();
    await expect(page.locator(".listing")).toBeInViewport();
    await expect(board.canvas).toBeInViewport({ ratio: 0.99 });
  });
}

/** The page and the panes in it that can be scrolled sideways. */
function sidewaysScrollers() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((part) => [
      part,
      ...(part.shadowRoot ? within(part.shadowRoot) : []),
    ]);
  const scrolls = (part) =>
    part === document.documentElement || /auto|scroll/.test(getComputedStyle(part).overflowX);
  return within(document)
    .filter((part) => part.scrollWidth > part.clientWidth && scrolls(part))
    .map((part) => part.cloneNode().outerHTML);
}

test.describe("at 360 pixels, neither the page nor a pane scrolls sideways", () => {
  test.use(phone);

  const expectNone = (page) => expect.poll(() => page.evaluate(sidewaysScrollers)).toEqual([]);

  for (const [fragment, awaited] of [
    [`p=boj-16946&g=${rowsOf(3, "01".repeat(30))}`, ".output"],
    ["p=programmers-81302", ".listing"],
    ["p=boj-1194&step=20", ".queue .chip"],
    [`${raceOfFour}&step=20`, ".queue .chip"],
    ["p=leetcode-317&wave=all", ".listing"],
    ["p=boj-2206&mistake=flat-visited", ".correction"],
  ]) {
    test(`in Explore: ${fragment.slice(0, 40)}`, async ({ page, open }) => {
      await open(fragment);
      await page.locator(awaited).first().waitFor();
      await button(page, "Size and generators").tap();
      await button(page, "Copy or save").tap();
      await button(page, "Input, limits and samples").tap();
      await page.locator(".problem dl").waitFor();
      await expectNone(page);
    });
  }

  test("in the picker, an exercise and the presentation view", async ({ page, site, open }) => {
    await open("p=boj-2206");
    await currentProblem(page).tap();
    await page.locator(".ideas").waitFor();
    await expectNone(page);
    await page.keyboard.press("Escape");
    for (const [fragment, awaited] of [
      ["p=boj-2206&quiz=next", "main.exercise canvas"],
      [`${raceOfFour}&mode=present`, ".presentation .algorithms"],
    ]) {
      await page.goto(`${site}#${fragment}`);
      await page.locator(awaited).first().waitFor();
      await expectNone(page);
    }
  });

  test("in My code: the skeleton, a fix, and the replay of a tall and a wide grid", async ({
    page,
    open,
  }) => {
    const board = await open("p=boj-2206&mode=code&language=javascript");
    const mine = new MyCode(page);
    await page.locator(".cm-placeholder").waitFor();
    await expectNone(page);

    const source = inBrowser.javascript.wrongProgram.replaceAll(
      "seen",
      "visitedWithOrWithoutBreak",
    );
    await mine.write(source);
    await mine.findBug();
    await button(page, "Show the fix").tap();
    await page.locator(".replay canvas").first().waitFor();
    await expectNone(page);

    for (const [rows, cols] of [
      [20, 2],
      [2, 60],
    ]) {
      await button(page, "Edit the grid").tap();
      await page.locator("#input").fill(openGrid(rows, cols));
      await board.answers(`${rows + cols - 1}`);
      await button(page, "Run on this grid").tap();
      await page.locator(".replay canvas").first().waitFor();
      await expectNone(page);
    }
  });
});
