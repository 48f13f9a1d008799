// A figure in a reader's hands: on a phone, on paper, and driven from the text.
import { Board, overlapsIn } from "./board.js";
import { button, expect, phone, test } from "./fixtures.js";

test.use(phone);

const head = '<meta name="viewport" content="width=device-width"><body style="margin: 16px">';
const water = "4,2,3,1,3/2,2,2,1,2/1,1,1,1,1/3,2,2,2,9/2,2,1,2,2";

test("the dialog's iframes are legible on a phone, and print unseen", async ({
  page,
  open,
  publish,
}) => {
  const frames = [];
  for (const link of ["p=boj-2206&mistake=bfs-per-wall", `p=boj-2468&g=${water}&layer=all`]) {
    await page.goto("about:blank");
    await open(link);
    await button(page, "Share or embed").tap();
    await page.getByRole("radio", { name: "Tistory" }).check();
    await expect(page.getByLabel("Text to copy")).toHaveValue(/<iframe/);
    frames.push(await page.getByLabel("Text to copy").inputValue());
  }
  const inOldPosts = frames.map((frame) => frame.replace(/height="\d+"/, 'height="450"'));
  await page.goto(publish(`${head}<p style="height: 9000px"></p>${frames}${inOldPosts}`));
  const figures = (await page.locator("iframe").all()).map(
    (frame) => new Board(page, frame.contentFrame().locator("grid-wave")),
  );

  const isInked = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await figures[0].answers("21");
  expect(await figures[0].canvas.evaluate(isInked)).toBe(false);
  await page.pdf();
  expect(await figures[0].canvas.evaluate(isInked)).toBe(true);

  for (const [at, least] of [18, 20, 9.5, 12].entries()) {
    const { element } = figures[at];
    await page.locator("iframe").nth(at).scrollIntoViewIfNeeded();
    await expect.poll(async () => (await figures[at].layout()).cell).toBeGreaterThanOrEqual(least);
    const overflow = await element
      .locator(".figure")
      .evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(overflow).toBe(0);
  }
  expect(await overlapsIn(figures[2].element)).toEqual([]);
});

test.describe("a figure in a post", () => {
  const post = ({ page, site, publish }, body) =>
    page.goto(publish(`${head}<script src="${site}gridwave.js" defer></script>${body}`));

  test("keeps its size under the water's slider", async ({ page, site, publish }) => {
    const figure = `<grid-wave problem="boj-2468" grid="${water}" layer="all"></grid-wave>`;
    await post({ page, site, publish }, figure);
    const slider = page.getByRole("slider", { name: "Water level" });
    await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("aria-valuetext");
    await slider.scrollIntoViewIfNeeded();
    const before = await slider.boundingBox();
    await slider.press("End");
    await expect(button(page, "All levels")).toHaveAttribute("aria-pressed", "false");
    expect(await slider.boundingBox()).toEqual(before);
    await button(page, "All levels").tap();
    await expect(page.getByRole("link", { name: "Open" })).toHaveAttribute("href", /layer=all/);
    expect(await slider.boundingBox()).toEqual(before);
  });

  test("has a slider over its one wave", async ({ page, site, publish }) => {
    const figure =
      '<grid-wave problem="leetcode-317" grid="10201/00000/10001" wave="1"></grid-wave>';
    await post({ page, site, publish }, figure);
    const slider = page.getByRole("slider");
    await expect(slider).toHaveAttribute("aria-valuetext");
    const keys = { ArrowLeft: 25, ArrowRight: 52, Home: 13, End: 52 };
    for (const [key, step] of Object.entries(keys)) {
      await slider.press(key);
      await expect(slider).toHaveAttribute("aria-valuetext", `Step ${step} of 52`);
    }
  });

  test("gets its sentences back after a link to a cell", async ({ page, site, publish }) => {
    await post(
      { page, site, publish },
      `<a href="#maze?cell=1,2">cell</a> <a href="#maze?step=end&cell=1,2">end</a>
      <grid-wave id="maze" problem="boj-2206" grid="00110/10010" answer="hidden"></grid-wave>`,
    );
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
