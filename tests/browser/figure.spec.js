import { Board, colours } from "./board.js";
import { test as base, button, expect, phone } from "./fixtures.js";

const figure = '<grid-wave problem="boj-2206" grid="00110/10010"></grid-wave>';
const longPost = '<div style="height: 3000px"></div>';

const test = base.extend({
  /** Opens a post on another origin that loads our script. */
  post: async ({ page, site, publish }, use) => {
    await use(async (body) => {
      await page.goto(publish(`<script src="${site}gridwave.js" defer></script>${body}`));
      return new Board(page);
    });
  },
});

const set = (board, name, value) =>
  board.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test("a figure works from another origin, and links to the playground", async ({
  page,
  site,
  post,
}) => {
  const board = await post(figure);
  await board.answers("6");
  expect(page.workers()).toHaveLength(1);
  await expect(page.getByRole("link", { name: "Open" })).toHaveAttribute(
    "href",
    new RegExp(`^${site}index.html#.*g=00110/10010`),
  );
  await board.click(1, 2);
  await board.answers("-1");
  await button(page, "Reset").click();
  await board.answers("6");
});

test("attributes take effect when changed, and each new solution is announced", async ({
  page,
  post,
}) => {
  const board = await post('<grid-wave problem="boj-2206">\n  0110\n  0110\n</grid-wave>');
  await board.answers("-1");
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("solve", ({ target }) => heard.push(target.solution.output));
  });
  for (const [name, value, output] of [
    ["breaks", "2", "5"],
    ["start", "1,0", "4"],
    ["goal", "0, 0", "2"],
    ["grid", "0/1/0", "2"],
  ]) {
    const count = await page.evaluate(() => heard.length);
    await set(board, name, value);
    await expect.poll(() => page.evaluate((from) => heard.slice(from), count)).toEqual([output]);
  }
  await set(board, "step", "0");
  await expect(page.locator(".line")).toContainText("Put the start");
  await set(board, "lang", "ko");
  await expect(page.locator(".heading")).toContainText("벽 부수기");
  await set(board, "theme", "dark");
  await expect(page.locator(".figure")).toHaveCSS("background-color", "rgb(23, 29, 40)");
  await set(board, "readonly", "");
  await board.click(2, 0);
  await board.holds("0/1/0");
  await set(board, "controls", "false");
  await expect(page.locator(".bar")).toHaveCount(0);
});

test("a bad figure shows its error in its own box, as text", async ({ page, post }) => {
  await post(`<grid-wave problem="boj-2206" grid="00/0"></grid-wave>
    <grid-wave problem="<img src=x>" grid="00"></grid-wave>
    <grid-wave problem="boj-2206" grid="00" start="x"></grid-wave>
    <grid-wave problem="boj-2206" grid="00" mistake="none-such"></grid-wave>${figure}`);
  await page.setViewportSize({ width: 600, height: 1500 });
  await expect(page.getByRole("alert")).toHaveText([
    /Line 1/,
    /<img src=x>/,
    /start="x"/,
    /none-such/,
  ]);
  await new Board(page, page.locator("grid-wave").last()).answers("6");
});

test("the host's styles stay out, ours stay in, and custom properties restyle it", async ({
  page,
  post,
}) => {
  const hostile =
    "<style>* { font-size: 40px !important; color: red !important; letter-spacing: 9px } canvas, button { display: none }</style>";
  const board = await post(`${hostile}<p class="line chip">Text</p>${figure}`);
  await board.answers("6");
  await expect(button(page, "Reset")).toHaveCSS("font-size", "14px");
  await expect(button(page, "Reset")).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("p.chip")).toHaveCSS("display", "block");
  expect(await board.colour(0, 3)).toBe(colours.wall);
  await page.evaluate(() => document.body.style.setProperty("--gridwave-wall", "seagreen"));
  await expect.poll(() => board.colour(0, 3)).toBe("#2e8b57");
});

test("it takes no scrolling or keys until the reader engages with it", async ({ page, post }) => {
  const board = await post(`<div style="height: 300px"></div>${figure}${longPost}`);
  await board.answers("6");
  const { cell } = await board.layout();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  await board.hover(1, 1);
  await page.mouse.wheel(0, -100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  expect((await board.layout()).cell).toBe(cell);

  await board.canvas.press("ArrowDown");
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await board.layout()).cell).toBeGreaterThan(cell);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("twenty figures share one worker, idle off screen, and clean up", async ({
  page,
  site,
  post,
}) => {
  const playing = figure.replace(">", " autoplay loop>");
  await post(`<script src="${site}gridwave.js?again"></script>${playing.repeat(20)}`);
  const [first, last] = [page.locator("grid-wave").first(), page.locator("grid-wave").last()];
  await new Board(page, last).answers("6");
  expect(page.workers()).toHaveLength(1);
  const stepOf = (element) => element.locator(".scrubber").inputValue();
  const resting = await stepOf(last);
  const moving = await stepOf(first);
  await expect.poll(() => stepOf(first)).not.toBe(moving);
  expect(await stepOf(last)).toBe(resting);
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(last)).not.toBe(resting);

  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("autoplay yields to a wish for reduced motion", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await post(figure.replace(">", " autoplay>"));
  await expect(page.locator(".scrubber")).toHaveAttribute("aria-valuetext", /Step (\d+) of \1/);
  await expect(button(page, "Play")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 320, height: 640 } });
  test("a swipe scrolls the post, a tap points and a second tap paints", async ({ page, post }) => {
    const board = await post(
      `<meta name="viewport" content="width=device-width">${figure}${longPost}`,
    );
    await board.answers("6");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await board.tap(1, 2);
    await expect(page.locator(".line")).toContainText("3 moves");
    await board.tap(1, 2);
    await board.holds("00110/10110");
    const from = await board.point(1, 1);
    await board.swipe([from, { ...from, y: from.y - 80 }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await board.holds("00110/10110");
  });
});

test("a narrow figure cuts neither its button nor a mistake's sentence", async ({ page, post }) => {
  const narrow = (keys) => `<grid-wave style="width: 296px" ${keys}></grid-wave>`;
  await post(
    narrow('problem="boj-2206" grid="00110/10010" answer="hidden"') +
      narrow('problem="boj-2206" mistake="flat-visited"') +
      narrow('problem="boj-4179" mistake="tie-with-fire"'),
  );
  await expect(button(page, "Show the answer")).toBeVisible();
  await expect(page.locator(".line", { hasText: "They part here" })).toHaveCount(2);
  const cut = await page
    .locator(".heading, .answer:has(button), .line > div")
    .evaluateAll((parts) =>
      parts
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1,
        )
        .map((part) => part.textContent),
    );
  expect(cut).toEqual([]);
});
