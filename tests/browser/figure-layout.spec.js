// A figure keeps to its box, and holds still in it.

import { Board, overlapsIn } from "./board.js";
import {
  button,
  expect,
  expectNoSidewaysScroll,
  fitsPhones,
  phone,
  snippet,
  test,
} from "./fixtures.js";

const maze = 'problem="boj-2206" grid="00110/10010"';
const margin = '<body style="margin: 16px">';
const water = "4,2,3,1,3/2,2,2,1,2/1,1,1,1,1/3,2,2,2,9/2,2,1,2,2";

test("a narrow figure cuts neither its button nor a mistake's sentence", async ({ page, post }) => {
  const narrow = (keys) => `<grid-wave style="width: 296px" ${keys}></grid-wave>`;
  await post(
    narrow(`${maze} answer="hidden"`) +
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

test.describe("on a wide phone", () => {
  test.use({ ...phone, viewport: { width: 390, height: 800 } });

  test("a mistake's long outputs keep to the post, over stacked boards", async ({ page, post }) => {
    const rows = ["0".repeat(25), `${"01".repeat(12)}0`, "0".repeat(25)];
    await post(`<grid-wave problem="boj-16946" mistake="counted-twice" grid="${rows.join("/")}"></grid-wave>
      <grid-wave problem="cses-1193" mistake="path-backwards" grid="A${".".repeat(30)}/${"#".repeat(30)}B"></grid-wave>`);
    await expect(page.locator("canvas")).toHaveCount(4);
    await expectNoSidewaysScroll(page);
    for (const figure of await page.locator("grid-wave").all()) {
      expect(await overlapsIn(figure)).toEqual([]);
      const [right, wrong] = await figure.locator(".caption b").allTextContents();
      expect(wrong).not.toBe(right);
      const [over, under] = await figure.locator("canvas").all();
      expect((await under.boundingBox()).x).toBe((await over.boundingBox()).x);
    }
  });

  test("a figure's size holds still as it plays, in a flex container", async ({ page, post }) => {
    const figures = [`${maze} show="queue"`, `${maze} mistake="flat-visited" lang="ko"`];
    await post(
      figures.map((each) => `<p style="display: flex"><grid-wave ${each}></grid-wave></p>`),
    );
    await expect(page.locator(".queue")).toBeVisible();
    for (const figure of await page.locator("grid-wave").all()) {
      await expect(figure.locator(".scrubber")).toHaveAttribute("max", "18");
      const sizes = await figure.evaluate(async (element) => {
        const seen = new Set();
        for (let step = 0; step <= 18; step++) {
          element.setAttribute("step", step);
          await new Promise(requestAnimationFrame);
          seen.add(`${element.offsetWidth} × ${element.offsetHeight}`);
        }
        return [...seen];
      });
      expect(sizes).toHaveLength(1);
    }
  });
});

test.describe("on a phone", () => {
  test.use(phone);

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
      await expect(snippet(page)).toHaveValue(/<iframe/);
      frames.push(await snippet(page).inputValue());
    }
    const inOldPosts = frames.map((frame) => frame.replace(/height="\d+"/, 'height="450"'));
    await page.goto(
      publish(`${fitsPhones}${margin}<p style="height: 9000px"></p>${frames}${inOldPosts}`),
    );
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
      await expect
        .poll(async () => (await figures[at].layout()).cell)
        .toBeGreaterThanOrEqual(least);
      const overflow = await element
        .locator(".figure")
        .evaluate((box) => box.scrollHeight - box.clientHeight);
      expect(overflow).toBe(0);
    }
    expect(await overlapsIn(figures[2].element)).toEqual([]);
  });

  test("a figure keeps its size under the water's slider", async ({ page, post }) => {
    const figure = `<grid-wave problem="boj-2468" grid="${water}" layer="all"></grid-wave>`;
    await post(margin + figure);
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
});

test("a figure is as tall in a page with no doctype", async ({ page, post }) => {
  const board = await post('<grid-wave problem="boj-2206" grid="00110/10010"></grid-wave>');
  await board.answers("6");
  const { height } = await board.element.boundingBox();
  await page.setContent((await page.content()).replace(/<!doctype html>/i, ""));
  await board.answers("6");
  expect(await page.evaluate(() => document.compatMode)).toBe("BackCompat");
  expect((await board.element.boundingBox()).height).toBe(height);
});
