// What a blogger says with a figure, and the box that it keeps to.
import { deflateSync } from "node:zlib";
import { Board, colours, overlapsIn } from "./board.js";
import { test as base, button, expect, phone } from "./fixtures.js";

const maze = 'problem="boj-2206" grid="00110/10010"';

const test = base.extend({
  post: async ({ page, site, publish }, use) => {
    const head = `<meta name="viewport" content="width=device-width"><script src="${site}gridwave.js" defer></script>`;
    await use(async (body) => {
      await page.goto(publish(head + body));
      return new Board(page);
    });
  },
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

test("nor do an example's note or the list of cases give it away", async ({ page, open }) => {
  await open("p=leetcode-317&g=10201/00000/00100&answer=hidden");
  await expect(button(page, "Sample 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("main")).not.toContainText("= 7");

  const input = deflateSync("1 1\n0\n2 1\n1 1\n0 0\n").toString("base64url");
  await open(`p=boj-4963&g=0&input=${input}&answer=hidden`);
  const answer = page.locator(".cases tbody td").first();
  await expect(answer).toHaveText("?");
  await button(page, "Show the answer").click();
  await expect(answer).toHaveText("0");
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

test("the share dialog writes the author's point, with a fallback", async ({
  page,
  open,
  publish,
  browser,
}) => {
  await open("p=boj-2206&g=00110/10010");
  await button(page, "Share or embed").click();
  await page.getByRole("radio", { name: "My own blog" }).check();
  await page.getByLabel("Hide the answer").check();
  await page.getByLabel("Show the queue").check();
  await page.getByLabel("Add links for my text").check();
  await button(page, "Ring cells…").click();
  await new Board(page, page.locator("dialog grid-wave")).click(1, 3);
  await page.getByLabel("A caption of your own").fill('Q&A: "<i>why</i>"?');
  const box = page.getByLabel("Text to copy");
  await expect(box).toHaveValue(/marks="1,3".*why.*\?cell=1,3/s);
  const post = publish(await box.inputValue());

  await page.goto(post);
  await new Board(page).holds("00110/10010");
  await expect(page.locator(".line")).toHaveText('Q&A: "<i>why</i>"?');
  await expect(button(page, "Show the answer")).toBeVisible();
  await expect(page.locator(".queue")).toBeVisible();

  const reader = await browser.newPage({ javaScriptEnabled: false });
  await reader.goto(post);
  expect(await reader.locator("grid-wave").innerText()).toBe('Q&A: "<i>why</i>"?\n00110\n10010');
  await expect(reader.locator("grid-wave a")).toHaveAttribute("href", /answer=hidden/);
  await reader.close();
});

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 390, height: 800 } });

  test("a mistake's long outputs keep to the post, over stacked boards", async ({ page, post }) => {
    const rows = ["0".repeat(25), `${"01".repeat(12)}0`, "0".repeat(25)];
    await post(`<grid-wave problem="boj-16946" mistake="counted-twice" grid="${rows.join("/")}"></grid-wave>
      <grid-wave problem="cses-1193" mistake="path-backwards" grid="A${".".repeat(30)}/${"#".repeat(30)}B"></grid-wave>`);
    await expect(page.locator("canvas")).toHaveCount(4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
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
