import { expect, expectAccessible, phone, test } from "./fixtures.js";

const step = (page) => page.getByRole("slider", { name: "Step" });

/** The type of each part, as a share of the screen's height, and whatever does not fit. */
function measure(page) {
  return page.evaluate(() => {
    const board = document.querySelector("grid-wave");
    const parts = [".told", ".queue .chip", ".listing"].map((part) => document.querySelector(part));
    const types = [...parts, board.shadowRoot.querySelector(".caption")].map((part) =>
      Number.parseFloat(getComputedStyle(part).fontSize),
    );
    const overflows = (part) =>
      part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    return {
      smallest: Math.min(...types, 11 * board.boards.right.scale) / innerHeight,
      cut: [...document.querySelectorAll("html, main, .top, .told, .panes, .queue")]
        .filter(overflows)
        .map((part) => part.className),
    };
  });
}

test("the presentation view fits each screen, and its type grows with it", async ({
  page,
  open,
}) => {
  await open("p=boj-2206&mistake=flat-visited&mode=present");
  await page.locator(".listing").waitFor();
  await page.locator(".queue .chip").first().waitFor();
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await measure(page)).smallest).toBeGreaterThan(1 / 60);
    expect((await measure(page)).cut).toEqual([]);
  }
});

test("the longest explanation of a mistake fits the smallest projector", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open("p=boj-1261&mistake=queue-stops-early&mode=present");
  await expect(page.locator(".told")).toContainText("They part here");
  await page.locator(".listing").waitFor();
  expect((await measure(page)).cut).toEqual([]);
});

test("four racers stand two and two, with room for their numbers", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const board = await open("p=free&algorithm=bfs+dijkstra+greedy+astar&mode=present");
  await page.locator(".presentation").waitFor();
  const scale = () => board.element.evaluate(({ boards }) => boards.right.scale);
  await expect.poll(scale).toBeGreaterThan(1.4);
  expect((await board.layout()).cell * (await scale())).toBeGreaterThan(32);
});

test("a clicker steps, wherever the mouse has been", async ({ page, open }) => {
  const board = await open("p=boj-2206&g=000/000/000");
  await page.keyboard.press("f");
  await expect(page.locator(".presentation .listing")).toBeVisible();
  await expectAccessible(page);
  await board.click(1, 1);
  await board.holds("000/010/000");
  for (const [key, shown] of [
    ["PageDown", "0"],
    ["PageDown", "1"],
    ["ArrowRight", "2"],
    ["PageUp", "1"],
  ]) {
    await page.keyboard.press(key);
    await expect(step(page)).toHaveValue(shown);
  }

  const examples = page.getByRole("combobox", { name: "Examples" });
  await examples.focus();
  await examples.selectOption({ label: "Sample 1" });
  await expect(step(page)).toHaveValue("0");
  await expect(page.getByRole("button", { name: "Show the answer" })).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(step(page)).toHaveValue("1");
  await expect(examples.locator(":checked")).toHaveText("Sample 1");
  await page.keyboard.press("Escape");
  await expect(page.locator(".presentation")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(phone);

  for (const link of ["p=boj-2206", "p=boj-1194&step=14"]) {
    test(`${link} is presented with its board, its answer and its way out`, async ({
      page,
      site,
    }) => {
      await page.goto(`${site}#${link}&mode=present`);
      await page.locator(".presentation .listing").waitFor();
      for (const part of [
        "canvas",
        ".result > :first-child",
        ".told",
        ".play-bar",
        ".top .controls",
      ])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      for (const part of ["canvas", ".result"])
        expect((await page.locator(part).boundingBox()).width).toBeGreaterThan(300);
      expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBe(360);
    });
  }
});
