import { Board } from "./board.js";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  phone,
  test,
} from "./fixtures.js";

// The opening figure then rests, and leaves the processor to the tests.
test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Opens the tutorial at a figure. */
async function figure(page, site, id) {
  await page.goto(`${site}tutorial.html#${id}`);
  const board = new Board(page, page.locator(`#${id} grid-wave`));
  await expect.poll(() => board.output()).toBeDefined();
  return board;
}

test("its snippet makes a figure in another site's post", async ({ page, site, publish }) => {
  await page.goto(`${site}tutorial.html`);
  const snippet = await page.locator("pre:has(#site)").textContent();
  await expect(page.getByText("works only on your own computer")).toBeVisible();
  await page.goto(publish(snippet));
  await new Board(page).answers("6");
});

test("once deployed, its snippet has its own address", async ({ context, site }) => {
  // A page of its own, since the fixture would take these routed requests for real ones.
  const page = await context.newPage();
  const hosted = "https://gridwave.example/class/";
  await page.route(`${hosted}**`, async (route) => {
    const url = route.request().url().replace(hosted, site);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`${hosted}tutorial.html`);
  await expect(page.locator("pre:has(#site)")).toContainText(`src="${hosted}gridwave.js"`);
  await expect(page.getByText("works only on your own computer")).toBeHidden();
});

test("it shares its language and theme with the playground", async ({ page, site }) => {
  const board = await figure(page, site, "wave");
  await board.click(3, 6);
  await board.answers("17");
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

test("the first chapter's readouts follow the reader", async ({ page, site }) => {
  await page.goto(`${site}tutorial.html`);
  const readout = (name) => page.locator(`[data-readout=${name}] samp`);
  async function click(name, row, col) {
    const board = new Board(page, page.locator(`[data-readout=${name}] grid-wave`));
    await expect(readout(name)).not.toBeEmpty();
    await board.element.scrollIntoViewIfNeeded();
    await board.click(row, col);
  }
  await click("input", 0, 2);
  await expect(readout("input")).toHaveText("4 6 111111 111101 101101 100101");
  await click("cell", 2, 1);
  await expect(readout("cell")).toContainText("grid[2][1] → '0'");
  await click("neighbours", 0, 5);
  await expect(readout("neighbours")).toContainText("(0 + 0, 5 + 1) = (0, 6)");
  await click("tests", 2, 0);
  await expect(readout("tests")).toContainText(/\(3, 0\) +open\n.*outside.*\n.*wall/);
  await expect(page.locator('grid-wave[marks="(1, 0) (3, 0)"]')).toBeVisible();
});

test("a chapter leads to My code, in the reader's two languages", async ({ page, site }) => {
  await page.goto(`${site}tutorial.html`);
  await page.getByRole("button", { name: "C++" }).first().click();
  await page.reload();
  await button(page, "한국어").click();
  await page.locator("#whole summary").click();
  await expect(page.locator("#whole pre:visible")).toHaveText(/^#include.*상, 하.*cout.*}\s*$/s, {
    useInnerText: true,
  });
  const opening = page.waitForEvent("popup");
  await page.locator("#spread").getByRole("link", { name: "직접 풀어 보기" }).click();
  const myCode = await opening;
  await expect(myCode).toHaveURL(/#p=boj-7576&mode=code&lang=ko&language=cpp$/);
  await expect(myCode.locator(".cm-content")).toBeVisible();
});

const readers = {
  "in English, light and wide": { locale: "en-US", colorScheme: "light" },
  "in Korean, dark and on a phone": { locale: "ko-KR", colorScheme: "dark", ...phone },
};
for (const [name, reader] of Object.entries(readers)) {
  test.describe(name, () => {
    test.use(reader);

    test("it is in one language, fits the width, and passes axe", async ({ page, site }) => {
      const { element } = await figure(page, site, "flat-visited");
      await element.scrollIntoViewIfNeeded();
      await expect(element.locator(".caption b")).toHaveCount(2);
      const [own, other] = reader.locale === "ko-KR" ? ["ko", "en"] : ["en", "ko"];
      await page.locator(".why").evaluateAll((all) => {
        for (const details of all) details.open = true;
      });
      // A figure's code is marked as English in either language.
      const foreign = `main [lang="${other}"]:not(grid-wave *):visible`;
      await expect(page.locator(foreign)).toHaveCount(0);
      const passages = await page.locator(`main p[lang="${other}"]`).count();
      await expect(page.locator(`main p[lang="${own}"]:visible`)).toHaveCount(passages);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    });
  });
}

test("the lesson sends each of its boards to one projector tab", async ({
  page,
  site,
  context,
}) => {
  await page.goto(`${site}tutorial.html`);
  await page.getByRole("link", { name: /Five searches/ }).click();
  await expect(page.locator("#fool .question")).toBeVisible();
  await expectAccessible(page);

  const project = (id) =>
    page
      .locator(`#${id}`)
      .getByRole("link", { name: /projector/ })
      .click();
  const [projector] = await Promise.all([context.waitForEvent("page"), project("ripple")]);
  await expect(projector.locator(".presentation .told")).toContainText("Take (1, 1)");
  await projector.keyboard.press("PageDown");
  await expect(projector.locator(".presentation .told")).toContainText("Take (0, 1)");
  await project("swamp");
  await expect(projector.locator(".presentation .told")).toContainText("Which finds the cheapest");
  await projector.keyboard.press("]");
  await expect(projector.locator(".presentation .told")).toContainText("BFS pays 26 more");
  await project("next");
  await expect(projector.locator(".projected .question")).toContainText("leaves the heap");
  await project("maze");
  await expect(projector.locator(".presentation")).toBeVisible();
  expect(context.pages()).toHaveLength(2);
});
