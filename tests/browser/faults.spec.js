import { Board } from "./board.js";
import { button, expect, openGrid, paste, test } from "./fixtures.js";

/** A search of minutes: a building at every fifth cell of every fifth row, on 700 × 700. */
const town = Array.from({ length: 700 }, (_, row) =>
  (row % 5 ? "00000" : "10000").repeat(140),
).join("\n");

test("long work shows its progress, can be cancelled, and gives way to the next grid", async ({
  page,
  open,
}) => {
  const board = await open("p=leetcode-317");
  await paste(page, town);
  await expect
    .poll(() => page.locator("progress").evaluate(({ value }) => value))
    .toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.locator(".messages")).toContainText("Cancelled");
  await button(page, "Size and generators").click();
  await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("700");

  await paste(page, town);
  await expect(page.locator("progress")).toBeVisible();
  await paste(page, "101");
  await board.answers("2");
});

for (const [name, sabotage] of [
  ["a crashed worker", () => void setTimeout(() => self.missing.field, 300)],
  [
    "exhausted memory",
    () => {
      WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError("no memory");
      };
    },
  ],
]) {
  test(`after ${name} the page says so, keeps the grid and solves the next`, async ({
    context,
    site,
  }) => {
    // A page of its own, since this one is meant to have an uncaught error.
    const page = await context.newPage();
    const board = new Board(page);
    await page.goto(`${site}#p=${name === "a crashed worker" ? "leetcode-317" : "boj-2206"}`);
    await expect.poll(() => board.output()).toBeDefined();
    if (name === "a crashed worker") {
      await paste(page, town);
      await expect(page.locator("progress")).toBeVisible();
      await page.workers()[0].evaluate(sabotage);
    } else {
      await page.workers()[0].evaluate(sabotage);
      await paste(page, openGrid(4000, 700));
    }
    await expect(page.locator(".messages")).toContainText("The solver stopped");
    await button(page, "Size and generators").click();
    await expect(page.getByLabel("Columns", { exact: true })).toHaveValue("700");
    await paste(page, "010");
    await expect(page.locator(".headline")).toContainText(/1|3/);
  });
}

test("a browser with no wasm SIMD gets a plain message", async ({ page, site }) => {
  await page.addInitScript(() => {
    delete window.Worker;
    WebAssembly.validate = () => false;
  });
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("WebAssembly with SIMD");
});

test("a search too large to record still has its answer", async ({ page, open }) => {
  const board = await open("p=boj-16946");
  await paste(page, openGrid(2100, 2100));
  await expect(page.locator(".headline")).toHaveText("each wall's digit · 1 region");
  await page.locator(".scrubber").hover();
  await expect(page.locator(".play-bar")).toContainText("too large to play back");
  expect(await board.colour(1000, 1000)).toBe("#a9c9f7");
});

test("a damaged link, or one from a newer version, gets a message and a working page", async ({
  page,
  open,
}) => {
  await open("p=boj-2206&z=AAAA");
  await expect(page.getByRole("alert")).toContainText(/damaged/);
  await open("v=2&p=boj-2206&g=00");
  await expect(page.getByRole("alert")).toContainText(/newer/);
});
