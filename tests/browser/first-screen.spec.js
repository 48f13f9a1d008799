import { Board } from "./board.js";
import {
  button,
  expect,
  paste,
  phone,
  showsProblem,
  test,
  unfold,
  visitAfresh,
} from "./fixtures.js";

/** Opens an address as it is, and notes each step that the board shows. */
async function visit(page, address) {
  await page.addInitScript(() => {
    if (window.steps) return;
    window.steps = [];
    addEventListener("step", ({ detail }) => steps.push(detail.step));
  });
  await visitAfresh(page, address);
  await expect(page.locator(".count")).toContainText("/");
  await page.locator(".listing").waitFor();
  return new Board(page);
}

const stepsShown = (page) => page.evaluate(() => steps);
const whollyInView = (part) => expect(part).toBeInViewport({ ratio: 1 });

test.describe("at 1366 pixels", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("the wave plays on a first visit, ends on the answer, and does not play again", async ({
    page,
    site,
  }) => {
    await visit(page, site);
    await expect(page.locator(".sentence")).toContainText("29 cells");
    const steps = await stepsShown(page);
    expect([steps[0], steps.at(-1)]).toEqual([0, 175]);
    expect(steps.length).toBeGreaterThan(5);
    await expect(page.locator("#input")).toBeHidden();
    await visit(page, site);
    expect(await stepsShown(page)).toEqual([175]);
  });

  test("it does not play over a link, or under reduced motion", async ({ page, site }) => {
    await visit(page, `${site}#p=boj-2206&step=7`);
    expect(await stepsShown(page)).toEqual([7]);
    const still = await page.context().browser().newPage({ reducedMotion: "reduce" });
    await visit(still, site);
    expect(await stepsShown(still)).toEqual([175]);
    await still.close();
  });

  test("each way in is one press, and the input stays unfolded for your own grid", async ({
    page,
    site,
  }) => {
    const board = await visit(page, site);
    await button(page, "Find my bug").click();
    await expect(page.getByRole("textbox", { name: "Your code" })).toBeVisible();
    await button(page, "Explore").click();
    await button(page, "Try a grid").click();
    await page.keyboard.type("000");
    await board.holds("000");
    await page.reload();
    await button(page, "Fold away the input").click();
    await expect(button(page, "Try a grid")).toBeFocused();
    await paste(page, "00\n0x");
    await whollyInView(page.locator("#input-notes .error"));
  });

  test("the longest rows of tools are one line", async ({ page, site }) => {
    for (const id of ["programmers-159993", "boj-1194", "boj-10026"]) {
      await page.goto(`${site}#p=${id}`);
      await showsProblem(page, id);
      await page.locator(".listing").waitFor();
      for (const width of [1366, 1440]) {
        await page.setViewportSize({ width, height: 768 });
        expect((await page.locator(".toolbar").boundingBox()).height).toBeLessThan(40);
      }
    }
  });

  test("the code opens on the search and fits, and the play bar is one line", async ({
    page,
    site,
  }) => {
    await visit(page, `${site}#p=boj-2206`);
    const listing = page.locator(".listing");
    for (const next of ["Python", "Try a grid", "C++", "Fold away the input"]) {
      await expect(
        listing.locator("code > span", { hasText: /front\(\)|popleft\(\)/ }),
      ).toBeInViewport();
      expect(await listing.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
      expect((await page.locator(".play-bar").boundingBox()).height).toBeLessThan(40);
      await button(page, next).click();
    }
  });
});

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  const showsResult = async (page) => {
    for (const part of [".headline", "canvas", ".sentence p", ".play"])
      await whollyInView(page.locator(part));
  };

  test("the first screen has the result, and so has a paste, which is one tap away", async ({
    page,
    site,
  }) => {
    const board = await visit(page, site);
    await showsResult(page);
    await button(page, "Try a grid").tap();
    await whollyInView(page.locator("#input"));
    await paste(page, `30 2\n${"00\n".repeat(30)}`);
    await board.answers("31");
    await showsResult(page);
    await button(page, "Sample 1").tap();
    await board.answers("15");
    await showsResult(page);
    await paste(page, "3 2\n0 -1 0\n0 0 1");
    await whollyInView(page.locator("#input-notes .error"));
    await button(page, "BOJ 7576").tap();
    await board.answers("3");
    await showsResult(page);
  });

  test("the tutorial is in the menu", async ({ page, site }) => {
    await visit(page, site);
    await unfold(page, "More");
    await whollyInView(page.getByRole("link", { name: "Tutorial" }));
  });

  test("a swipe up scrolls, and a finger that rests first draws upwards", async ({
    page,
    open,
  }) => {
    const board = await open("p=boj-2206&g=0000/0000/0000/0000");
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });

    await touch("touchStart", await board.point(3, 1));
    await board.holds("0000/0000/0000/0100");
    for (const row of [2, 1]) await touch("touchMove", await board.point(row, 1));
    await touch("touchEnd");
    await board.holds("0000/0100/0100/0100");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await board.swipe([await board.point(3, 2), await board.point(0, 2)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await board.holds("0000/0100/0100/0100");
  });
});
