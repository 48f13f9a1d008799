import { Board } from "./board.js";
import { button, expect, test } from "./fixtures.js";
import { byEachDevice } from "./hands.js";

test("the walk back marks a line only in a listing that walks back", async ({ page, open }) => {
  await open("p=boj-2178&g=11/11&step=5");
  await expect(page.locator(".sentence")).toContainText("Walk back");
  await expect(page.locator(".code")).toContainText("does not walk back");
  await expect(page.locator(".listing [aria-current]")).toHaveCount(0);
  await open("p=cses-1193&g=00/00&start=0,0&goal=1,1&step=5");
  await expect(page.locator(".listing [aria-current]")).toHaveCount(1);
});

test("a typed output stays with its own problem", async ({ page, open }) => {
  await open("p=boj-2206");
  await button(page, "My program says something else…").click();
  await page.locator("#own-output").fill("99");
  await expect(page.locator(".findings")).toContainText("That is wrong");
  await open("p=boj-16946");
  await expect(page.locator("#own-output")).toHaveValue("");
  await expect(page.locator(".findings")).toHaveText("");
  await open("p=boj-2206");
  await expect(page.locator("#own-output")).toHaveValue("99");
});

byEachDevice(({ press }) => {
  test("a match opens in the order that printed it, and its board has its own arithmetic", async ({
    page,
    open,
    hasTouch,
  }) => {
    await open("p=boj-2206&g=010/001/110");
    await press(button(page, "My program says something else…"));
    await page.locator("#own-output").fill("-1");
    await press(page.locator(".findings").getByRole("button", { name: /One visited flag/ }));
    await expect(page.locator(".caption b")).toHaveText(["5", "-1"]);
    await expect(page.locator(".moral")).toContainText("Both try neighbours in the order");

    await press(button(page, "Last step"));
    await press(button(page, "Inspect"));
    const wrong = page.getByRole("application", { name: /^Wrong/ });
    const board = Object.assign(new Board(page), { canvas: wrong });
    if (hasTouch) await board.tap(2, 2);
    else await board.hover(2, 2);
    const line = page.locator(".arithmetic [role=status]");
    await expect(line).toHaveText(/^Wrong · \(2,\s2\): never reached/);
    await wrong.press("Home");
    await expect(line).toHaveText(/^Wrong · .*\(2,\s0\)/);
  });
});

test("a download's error goes when the download succeeds", async ({ page, open }) => {
  await open("p=boj-2206");
  await button(page, "Classic mistakes").click();
  const mistake = button(page, "One visited flag per cell");
  await expect(mistake).toBeVisible();
  await page.route("**/assets/*.js", (route) => route.abort());
  await mistake.click();
  await expect(page.locator(".notice")).toContainText("could not be downloaded");
  await page.unroute("**/assets/*.js");
  await mistake.click();
  await expect(page.locator(".caption")).toHaveCount(2);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("the box gets its text once a failed download succeeds", async ({ page, open }) => {
  await page.route("**/whole-module-*.js", (route) => route.abort());
  const refused = page.waitForEvent("requestfailed");
  await open("p=boj-2206&g=01/10");
  await refused;
  const box = page.locator("#input");
  await expect(box).toHaveValue("");
  await page.unroute("**/whole-module-*.js");
  await expect(async () => {
    await box.blur();
    await box.focus();
    await expect(box).toHaveValue("2 2\n01\n10", { timeout: 1000 });
  }).toPass();
});

test("a mistake's line is in the language of the listing", async ({ page, open }) => {
  await open("p=boj-2206&mistake=right-and-down-only&g=010/010/000");
  const line = page.locator(".code .correction .wrong pre");
  await expect(line).toContainText("int dr[]");
  await button(page, "Python").click();
  await expect(line).not.toContainText("int dr[]");
});
