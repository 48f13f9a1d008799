import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the lesson sends each of its boards to one projector tab", async ({
  page,
  site,
  context,
}) => {
  await page.goto(`${site}tutorial.html`);
  await page.getByRole("link", { name: /Five searches/ }).click();
  await expect(page.locator("#fool .question")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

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
