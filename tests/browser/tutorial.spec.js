import AxeBuilder from "@axe-core/playwright";
import { Board } from "./board.js";
import { button, expect, phone, test } from "./fixtures.js";

// The opening figure then rests, and leaves the processor to the tests.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const ascending = (numbers) => numbers.toSorted((one, other) => one - other);

/** In each language, the passage holds these numbers and no others. */
async function states(page, passage, ...numbers) {
  for (const language of ["en", "ko"]) {
    const text = await page.locator(`#${passage} p[lang="${language}"]`).last().textContent();
    expect(ascending(text.match(/-?\d+/g).map(Number)), text).toEqual(ascending(numbers.flat()));
  }
}

/** Opens the tutorial at a figure. */
async function figure(page, site, id) {
  await page.goto(`${site}tutorial.html#${id}`);
  const board = new Board(page, page.locator(`#${id} grid-wave`));
  await expect.poll(() => board.output()).toBeDefined();
  return board;
}

const solutionOf = (board) => board.element.evaluate((element) => element.solution);
const cellAt = ({ cols }, [row, col]) => row * cols + col;
const positionOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];

/** Clicks a cell, and gives the solution that follows. */
async function edit(board, cell) {
  const before = await board.output();
  await board.click(...cell);
  await expect.poll(() => board.output()).not.toBe(before);
  return solutionOf(board);
}

/** The right and the wrong output, as a mistake's figure shows them. */
async function outputs(board) {
  await board.element.scrollIntoViewIfNeeded();
  const shown = board.element.locator(".caption b");
  await expect(shown).toHaveCount(2);
  return shown.allTextContents();
}

test.describe("the text states what the figures show", () => {
  test("for the shortest path", async ({ page, site }) => {
    const board = await figure(page, site, "wave");
    const solution = await solutionOf(board);
    // The search is paused with these two cells in the queue: reached, with a neighbour that is not.
    const queued = [
      [2, 3],
      [4, 2],
    ];
    for (const [row, col] of queued) {
      await board.hover(row, col + 1);
      await expect(board.element.locator(".line")).toContainText("not reached yet");
      await board.hover(row, col);
      await expect(board.element.locator(".line")).toContainText("moves");
    }
    const written = queued.map((cell) => solution.distance[cellAt(solution, cell)] + 1);
    await states(page, "wave", written, Number(solution.output));

    const wall = [3, 6];
    await states(page, "detour", wall, Number((await edit(board, wall)).output));
  });

  test("for breaking a wall", async ({ page, site }) => {
    const board = await figure(page, site, "states");
    const solution = await solutionOf(board);
    const { distance, sparing, broken, output } = solution;
    const twice = [0, 4];
    const moves = [distance, sparing.distance].map((field) => field[cellAt(solution, twice)]);
    const wall = positionOf(solution, broken[0]);
    await states(page, "states", twice, moves, Number(output), wall);

    const erased = await edit(board, wall);
    expect(erased.broken).toHaveLength(1);
    await states(page, "shortcut", wall, Number(erased.output));
  });

  test("for one visited flag", async ({ page, site }) => {
    const board = await figure(page, site, "flat-visited");
    const solution = await solutionOf(board);
    const contested = [1, 1];
    expect([...solution.path]).toContain(cellAt(solution, contested));
    await states(page, "flat-visited", contested, (await outputs(board)).map(Number));
  });

  test("for regions", async ({ page, site }) => {
    const board = await figure(page, site, "sums");
    const solution = await solutionOf(board);
    const { labels, sizes, reach, output, cols } = solution;
    const [row, col] = [2, 3];
    const wall = cellAt(solution, [row, col]);
    const beside = [wall - 1, wall + cols].map((cell) => sizes[labels[cell]]);
    const digit = Number(output.split("\n")[row][col]);
    await states(page, "sums", row, col, beside, reach[wall], digit);

    const [ringed, erased] = [
      [1, 1],
      [0, 3],
    ];
    const cell = cellAt(solution, ringed);
    const merged = await edit(board, erased);
    expect(merged.sizes).toHaveLength(sizes.length - 1);
    await states(page, "merge", ringed, reach[cell], erased, merged.reach[cell]);
  });

  test("for a region counted twice", async ({ page, site }) => {
    const board = await figure(page, site, "counted-twice");
    const { sizes } = await solutionOf(board);
    const digits = (await outputs(board)).map((output) => Number(output[0]));
    await states(page, "counted-twice", [...sizes], digits);
  });

  test("for the house", async ({ page, site }) => {
    const board = await figure(page, site, "totals");
    const solution = await solutionOf(board);
    const spot = positionOf(solution, solution.spots[0]);
    const line = await board.element.locator(".line").textContent();
    const moves = line.match(/\d+(?= [+=])/g).map(Number);
    await states(page, "totals", spot, moves, Number(solution.output));

    const moved = await edit(board, spot);
    expect(moved.spots).toHaveLength(1);
    await states(page, "obstacle", spot, positionOf(moved, moved.spots[0]), Number(moved.output));
  });
});

test("its snippet makes a figure in another site's post", async ({ page, site, publish }) => {
  await page.goto(`${site}tutorial.html`);
  const snippet = await page.locator("pre:has(#site)").textContent();
  await page.goto(publish(snippet.replace("https://USER.github.io/REPO/", site)));
  await new Board(page).answers("6");
});

test("it shares its language and theme with the playground", async ({ page, site }) => {
  const board = await figure(page, site, "wave");
  await edit(board, [3, 6]);
  await button(page, "Dark theme").click();
  await button(page, "한국어").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName(/^물결/);
  await expect(page).toHaveTitle(/^물결/);
  await expect(board.element.locator(".figure")).toHaveClass(/dark/);
  await expect(board.element).toContainText("17칸");

  await page.locator(".home").click();
  await expect(page.locator("html")).toHaveClass("dark");
  await button(page, "English").click();
  await page.getByRole("link", { name: "Tutorial" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName(/^One wave/);
  await expect(button(page, "Dark theme")).toHaveAttribute("aria-pressed", "true");
});

const readers = {
  "in English, light and wide": { locale: "en-US", colorScheme: "light" },
  "in Korean, dark and on a phone": { locale: "ko-KR", colorScheme: "dark", ...phone },
};
for (const [name, reader] of Object.entries(readers)) {
  test.describe(name, () => {
    test.use(reader);

    test("it is in one language, fits the width, and passes axe", async ({ page, site }) => {
      await figure(page, site, "flat-visited").then(outputs);
      const [own, other] = reader.locale === "ko-KR" ? ["ko", "en"] : ["en", "ko"];
      await page.locator(".why").evaluateAll((all) => {
        for (const details of all) details.open = true;
      });
      // A figure's code is marked as English in either language.
      const foreign = `main [lang="${other}"]:not(grid-wave *):visible`;
      await expect(page.locator(foreign)).toHaveCount(0);
      const passages = await page.locator(`main p[lang="${other}"]`).count();
      await expect(page.locator(`main p[lang="${own}"]:visible`)).toHaveCount(passages);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBe(page.viewportSize().width);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  });
}
