import { packed } from "../js/damaged-links.js";
import { Board } from "./board.js";
import {
  button,
  clipboard,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  phone,
  pressKeys,
  share,
  test,
} from "./fixtures.js";

const verdict = (page) => page.locator(".verdict[role=status]");
/** The length of its shortest path is no other number on the page. */
const maze = "p=programmers-1844&g=10111/10101/10101/11101";

test("a link asks for the answer, and shows it nowhere until it is said", async ({
  page,
  open,
}) => {
  const board = await open(`${maze}&quiz=answer&step=end&show=queue+code`);
  const answer = await board.output();
  const field = page.getByRole("textbox", { name: "Your answer" });
  await field.pressSequentially("12\n");
  await expect(verdict(page)).toContainText("Not 12");
  for (const key of ["]", "p", "Delete", "Control+z"]) await board.canvas.press(key);
  await board.click(3, 4);
  await board.holds("10111/10101/10101/11101");
  expect(await page.locator("body").ariaSnapshot()).not.toContain(answer);
  await expectAccessible(page);

  await field.fill(answer);
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText(`Right. The answer is ${answer}.`);
  await button(page, "Start again").click();
  await expect(field).toBeEmpty();

  await button(page, "Leave").click();
  await expect(page.locator(".headline")).toContainText(answer);
  await page.goBack();
  await expect(field).toBeVisible();
});

test("in a frame, the next cell is picked by mouse or by keyboard", async ({ page, site }) => {
  await page.goto(`${site}embed.html#p=boj-2178&g=111/110/111&quiz=next&step=1`);
  const board = new Board(page);
  await expect(page.getByText("Which cell leaves the queue next?")).toBeVisible();
  await board.click(0, 1);
  await expect(verdict(page)).toContainText("earlier in the order of neighbours");
  await pressKeys(page, "ArrowLeft", "ArrowDown", "Space");
  await expect(verdict(page)).toContainText("Yes, (1, 0)");
  await expect(page.getByRole("link", { name: "Open" })).toHaveAttribute(
    "href",
    /step=1&quiz=next/,
  );
});

test("a double click is one answer, and a cell counts only on its own layer's board", async ({
  page,
  open,
}) => {
  const board = await open("p=boj-2206&g=010/000&quiz=next&step=1");
  await button(page, "Show me").waitFor();
  const { x, y } = await board.point(1, 0);
  await page.mouse.dblclick(x, y);
  await expect(verdict(page)).toContainText("Yes, (1, 0) in “0 broken”");

  await board.click(0, 1);
  await expect(verdict(page)).toContainText("Not the wall (0, 1) in “0 broken”");
  // Down from the last row is the first row of the next board.
  await pressKeys(page, "ArrowDown", "ArrowDown", "Space");
  await expect(verdict(page)).toContainText("Yes, (0, 1) in “1 broken”");
});

test("a double click on giving up does not start again", async ({ page, open }) => {
  await open("p=boj-2178&g=11/01&quiz=answer");
  await button(page, "Show the answer").dblclick({ delay: 50 });
  await expect(verdict(page)).toContainText("The answer is 3");
});

test("the share dialog warns of an exercise that is too large", async ({ page, open }) => {
  await open(`p=boj-4485&g=${Array(50).fill("7".repeat(50)).join("/")}`);
  await share(page);
  const warnings = page.getByText(/phone shows only a part.*too large for a handout/);
  await expect(warnings).toHaveCount(0);
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("answer");
  await expect(warnings).toHaveCount(1);
});

test("neither an example's note nor the list of cases gives a hidden answer away", async ({
  page,
  open,
}) => {
  await open("p=leetcode-317&g=10201/00000/00100&answer=hidden");
  await expect(button(page, "Sample 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("main")).not.toContainText("= 7");

  const input = packed("1 1\n0\n2 1\n1 1\n0 0\n");
  await open(`p=boj-4963&g=0&input=${input}&answer=hidden`);
  const answer = page.locator(".cases tbody td").first();
  await expect(answer).toHaveText("?");
  await button(page, "Show the answer").click();
  await expect(answer).toHaveText("0");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a counterexample is drawn from the first tap", async ({ page, open }) => {
    const board = await open("p=boj-2206&mistake=flat-visited&quiz=counterexample");
    await button(page, "Check").waitFor();
    await board.tap(1, 2);
    await board.tap(3, 0);
    await board.holds("00000/00100/00000/10000/00000");
  });

  test("costs are written in every cell, and a finger drags a board that is too large", async ({
    page,
    open,
  }) => {
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.sevens = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        if (text === "7") window.sevens.add(`${x},${y}`);
        fillText.call(this, text, x, y);
      };
    });
    const sevens = () => page.evaluate(() => window.sevens.size);
    const linkTo = (side) =>
      `p=boj-4485&g=${Array(side).fill("7".repeat(side)).join("/")}&quiz=answer`;
    const hint = page.getByText("Drag the board");

    await open(linkTo(20));
    await expect.poll(sevens).toBeGreaterThanOrEqual(400);
    await expect(hint).toBeHidden();

    const board = await open(linkTo(40));
    await expect(hint).toBeVisible();
    const before = await board.layout();
    expect(before.cell).toBeGreaterThan(13);
    await board.swipe([await board.point(5, 18), await board.point(5, 2)]);
    expect((await board.layout()).x).toBeLessThan(before.x - 100);
  });

  test.describe("in Korean", () => {
    test.use({ locale: "ko" });

    test("a counterexample is drawn with a finger", async ({ page, open }) => {
      const board = await open("p=cses-1193&mistake=right-and-down-only&quiz=counterexample");
      await button(page, "확인").tap();
      await expect(verdict(page)).toContainText("아직 아닙니다");
      for (const [end, cell] of [
        ["B", [0, 3]],
        ["A", [2, 0]],
      ]) {
        await button(page, `${end} 옮기기`).tap();
        await board.tap(...cell);
      }
      await button(page, "확인").tap();
      await expect(verdict(page)).toContainText("반례입니다");
      await expect(page.locator(".caption")).toHaveCount(2);
      await expectNoSidewaysScroll(page);
    });
  });
});

test("a drawing outlasts a reload, but one that was shown does not", async ({ page, open }) => {
  const board = await open("p=boj-2206&mistake=flat-visited&quiz=counterexample");
  const [blank, drawn] = ["00000", "00100"].map((row) => `00000/${row}/00000/00000/00000`);
  await button(page, "Check").waitFor();
  await board.click(1, 2);
  await board.holds(drawn);
  await button(page, "Show one").click();
  await expect(verdict(page)).toContainText("Here is one");
  await page.reload();
  await button(page, "Show one").waitFor();
  await board.holds(drawn);

  await button(page, "Show one").click();
  await button(page, "Start again").click();
  await button(page, "Show one").waitFor();
  await page.reload();
  await button(page, "Show one").waitFor();
  await board.holds(blank);
});

test("a figure stops being an exercise when its attribute goes", async ({ page, site }) => {
  await page.goto(`${site}lesson.html#say`);
  const figure = page.locator("#say grid-wave");
  await expect(figure.getByRole("textbox")).toBeVisible();
  await figure.evaluate((element) => element.removeAttribute("quiz"));
  await expect(figure.locator(".answer")).toContainText("cost 14");
  await new Board(page, figure).click(0, 1);
  await new Board(page, figure).holds("10311/10201/11911");
});

test("the share dialog sets an exercise, whose link holds no counterexample", async ({
  page,
  open,
}) => {
  await open("p=boj-2206&mistake=flat-visited");
  await share(page);
  const exercises = page.getByRole("combobox", { name: "Exercise" });
  await exercises.selectOption("flat-visited");
  await button(page, "Show one").click();
  await expect(verdict(page)).toContainText("Here is one");
  await button(page, "Copy").click();
  await expect
    .poll(() => clipboard(page))
    .toMatch(/#p=boj-2206&g=(00000\/?){5}&language=cpp&quiz=counterexample&mistake=flat-visited$/);
  await expect(page.locator("dialog pre.wrong")).toContainText("continue;");
  await exercises.selectOption("");
  await button(page, "Copy").click();
  await expect.poll(() => clipboard(page)).toMatch(/g=00110\/10010&mistake=flat-visited$/);
});

test("a handout is one page of grey without the answer, and its key is another", async ({
  page,
  open,
}) => {
  const answer = await (await open(maze)).output();
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await share(page);
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("answer");

  async function printed(name) {
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => document.body.removeAttribute("data-printed"));
    await button(page, name).click();
    await page.locator("[data-printed]").waitFor();
    await page.emulateMedia({ media: "print" });
    expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    const colours = (await page.locator(".handout").innerHTML()).match(/rgb\(.*?\)/g);
    expect(colours.filter((colour) => new Set(colour.match(/\d+/g)).size > 1)).toEqual([]);
    return page.locator("body").innerText();
  }
  const handout = await printed("Print a handout");
  expect(handout).toContain("up, down, left, right");
  expect(handout).not.toContain(answer);
  expect(await printed("Print its key")).toContain(`The answer is ${answer}.`);
});

test("a key's white swatch has an edge, and a corner that can be seen", async ({ page, open }) => {
  await open("p=boj-2206");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await share(page, "Slides");
  await button(page, "Print its key").click();
  await page.emulateMedia({ media: "print" });
  const entry = page.locator(".handout .legend li", { hasText: "After a break" });
  await expect(entry.locator("rect")).not.toHaveCSS("stroke", "none");
  expect((await entry.locator("path").boundingBox()).width).toBeGreaterThan(5);
});

test("an exercise is answered on a projector @everywhere", async ({ tab, site }) => {
  await tab.goto(`${site}#p=boj-2178&g=101/111/101&start=1,0&quiz=next&step=1&mode=present`);
  await tab.click("button", "Show me");
  await tab.click("button", "Show me");
  // The middle of the canvas is the middle cell, however large the type has made the drawing.
  await tab.click("canvas");
  await tab.shows(".verdict", "Yes, (1,\u00a01)");
  await tab.click("button", "Leave");
  await tab.shows(".presentation .listing", "queue");
  await tab.expect(() => find("main").scrollHeight <= innerHeight).toBe(true);
});
