import { Board, colours } from "./board.js";
import { button, expect, expectNoSidewaysScroll, phone, test } from "./fixtures.js";

const maze = 'problem="boj-2206" grid="00110/10010"';
const figure = `<grid-wave ${maze}></grid-wave>`;
const longPost = '<div style="height: 3000px"></div>';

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

test("a hidden answer waits for the reader, here and in the playground", async ({ page, post }) => {
  const board = await post(`<grid-wave ${maze} answer="hidden" autoplay></grid-wave>`);
  await board.answers("6");
  await expect(page.locator(".line")).toContainText("How many cells");
  await expect(page.locator(".figure")).not.toContainText("6");
  await expect(button(page, "Play")).toBeVisible();
  const link = await page.getByRole("link", { name: "Open" }).getAttribute("href");
  await button(page, "Show the answer").click();
  await expect(page.locator(".answer")).toHaveText("6 cells");
  await button(page, "Reset").click();
  await expect(button(page, "Show the answer")).toBeVisible();

  await page.goto(link);
  await board.answers("6");
  await expect(page.locator("body")).not.toContainText(/6\s*cells|5 moves/);
  await button(page, "Show the answer").click();
  await expect(page.locator("body")).toContainText(/6\s*cells/);
});

test("links in the text drive a figure, which announces each step", async ({ page, post }) => {
  const board = await post(`<a href="#미로?step=3">third</a> <a href="#미로?cell=1,2">cell</a>
    <grid-wave id="미로" ${maze} caption="<b>Mine</b>" show="queue code"></grid-wave>`);
  await expect(page.locator(".line")).toHaveText("<b>Mine</b>");
  await expect(page.locator(".scrubber")).toHaveValue("18");
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("step", ({ detail }) => heard.push(detail.step));
  });
  await page.getByRole("link", { name: "third" }).click();
  await expect(page.locator(".queue .chip").first()).toHaveText("0,0,1");
  await expect(page.locator(".listing [aria-current]")).toContainText("popleft");
  await page.getByRole("link", { name: "cell" }).click();
  await expect(page.locator(".line")).toContainText(/\(1,\s2\)/);
  await board.canvas.press(".");
  await expect.poll(() => page.evaluate(() => heard)).toEqual([3, 4]);
  expect(new URL(page.url()).hash).toBe("");
});

test("a figure that was never on screen is printed", async ({ page, post }) => {
  const board = await post(`<div style="height: 5000px"></div><grid-wave ${maze}></grid-wave>`);
  await board.answers("6");
  expect(await board.colour(0, 3)).not.toBe(colours.wall);
  await page.pdf();
  expect(await board.colour(0, 3)).toBe(colours.wall);
});

test("a figure takes a list of algorithms, and names a bad one", async ({ post }) => {
  const board = await post(
    '<grid-wave problem="free" grid="...../A595B/.###." algorithm="bfs astar"></grid-wave>',
  );
  await expect(board.element).toContainText("BFS pays 14 more");
  await set(board, "algorithm", "A*");
  await expect(board.element.getByRole("alert")).toContainText("bfs, dfs, dijkstra, astar");
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 320, height: 640 } });
  test("a swipe scrolls the post, a tap points and a second tap paints", async ({ page, post }) => {
    const board = await post(figure + longPost);
    await board.answers("6");
    await expectNoSidewaysScroll(page);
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

test.describe("on a phone", () => {
  test.use(phone);

  test("a figure has a slider over its one wave", async ({ page, post }) => {
    const figure =
      '<grid-wave problem="leetcode-317" grid="10201/00000/10001" wave="1"></grid-wave>';
    await post(figure);
    const slider = page.getByRole("slider");
    await expect(slider).toHaveAttribute("aria-valuetext");
    const keys = { ArrowLeft: 25, ArrowRight: 52, Home: 13, End: 52 };
    for (const [key, step] of Object.entries(keys)) {
      await slider.press(key);
      await expect(slider).toHaveAttribute("aria-valuetext", `Step ${step} of 52`);
    }
  });

  test("a figure gets its sentences back after a link to a cell", async ({ page, post }) => {
    await post(`<a href="#maze?cell=1,2">cell</a> <a href="#maze?step=end&cell=1,2">end</a>
      <grid-wave id="maze" problem="boj-2206" grid="00110/10010" answer="hidden"></grid-wave>`);
    const line = page.locator(".line");
    const follow = (name) => page.getByRole("link", { name }).tap();
    await follow("cell");
    await expect(line).toHaveText(/^How many cells.*\(1,\s2\)$/);
    await button(page, "Reset").tap();
    await expect(line).toHaveText(/^How many cells.*\?$/);

    const ways = [
      [() => page.getByRole("slider").press("ArrowLeft"), /^Walk back/],
      [() => page.getByRole("application").press("["), /^Put the start/],
      [() => button(page, "Play").tap(), /^(Take|Walk back|5 moves)/],
    ];
    for (const [goOn, said] of ways) {
      await follow("end");
      await expect(line).toHaveText(/^\(1,\s2\):/);
      await goOn();
      await expect(line).toHaveText(said);
    }
  });
});
