import { readFileSync } from "node:fs";
import { inBrowser } from "../../web/my-code/languages/browser.ts";
import {
  button,
  clipboard,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  paste,
  phone,
  share,
  snippet,
  test,
  visitAfresh,
} from "./fixtures.js";
import { MyCode, right } from "./my-code.js";

const inJavaScript = "p=boj-2206&mode=code&language=javascript";
const oneFlag = inBrowser.javascript.wrongProgram;

test("Explore downloads no editor, and pasted Python is caught and shrunk", async ({
  page,
  open,
}) => {
  const scripts = [];
  page.on("response", (response) => scripts.push(response.text().catch(() => "")));
  const board = await open("p=boj-2206");
  await expect(page.locator(".listing")).toBeVisible();
  expect((await Promise.all(scripts)).join()).not.toContain("cm-editor");

  const mine = new MyCode(page);
  await paste(page, inBrowser.python.wrongProgram);
  await expect(mine.editor).toContainText("q.popleft()");
  const detail = await mine.findGrid(async () => {
    await button(page, "Find my bug").click();
    await mine.faultyLine.waitFor();
  });
  expect(detail).toMatchObject({
    verdict: "wrong-answer",
    input: "2 5\n00110\n10010",
    mistakes: ["flat-visited"],
    divergence: { cell: [1, 1], line: 15 },
  });
  await expect(mine.verdict).toContainText("Wrong answer on a 2 × 5 grid");
  await expect(mine.verdict).toContainText("Your program prints -1; the answer is 6.");
  await expect(mine.cause).toContainText("One visited flag per cell");
  await expect(mine.faultyLine).toHaveText("if seen[nx][ny]:");
  await button(page, "Copy input").click();
  expect(await clipboard(page)).toBe("2 5\n00110\n10010\n");
  await button(page, "Explore").click();
  await expect.poll(() => board.output()).toBe("6");
});

test("after an edit the last failing grid comes first, and a reload keeps the code", async ({
  page,
  open,
}) => {
  await open(inJavaScript);
  const mine = new MyCode(page);
  await mine.write(oneFlag);
  expect(
    (await mine.findGrid(() => page.keyboard.press("ControlOrMeta+Enter"))).passed,
  ).toBeGreaterThan(0);
  await mine.editor.pressSequentially("// again");
  await expect(mine.verdict).toContainText("You have changed the code since");
  expect(await mine.findGrid()).toMatchObject({ verdict: "wrong-answer", passed: 0 });
  await page.reload();
  await expect(mine.editor).toContainText("// again");
});

test("a right function passes, as evidence and not proof", async ({ page, open }) => {
  await open("p=programmers-1844&mode=code");
  const mine = new MyCode(page);
  await expect(mine.editor).toContainText("def solution(maps):");
  await mine.write(right);
  await expect(page.getByLabel("Language")).toHaveValue("javascript");
  const { verdict, passed } = await mine.findBug();
  expect(verdict).toBe("passed");
  await expect(mine.verdict).toContainText(`Passed all ${passed} grids`);
  await expect(mine.verdict).toContainText("evidence, not proof");
});

test("a fence is pointed out, and recursion that runs away is a crash", async ({ page, open }) => {
  await open("p=programmers-1844&mode=code&language=javascript");
  const mine = new MyCode(page);
  await mine.write(`${right}\n\`\`\``);
  expect(await mine.findBug()).toMatchObject({ verdict: "compile-error", slip: "fence" });
  await expect(mine.verdict).toContainText("Line 14 is a Markdown fence");

  await mine.write("function solution(maps) {\n  return 1 + solution(maps);\n}");
  expect(await mine.findGrid()).toMatchObject({ verdict: "crash", input: "[[1,1]]" });
  await expect(mine.verdict).toContainText("The recursion runs away");
});

test("a syntax error and a crash mark their lines, and output stays text", async ({
  page,
  open,
}) => {
  await open(inJavaScript);
  const mine = new MyCode(page);
  await mine.write("let a = 1;\nlet b = (;\n");
  expect((await mine.findBug()).verdict).toBe("compile-error");
  await expect(mine.faultyLine).toHaveText("let b = (;");

  await mine.write('console.log("<b>hi</b>");\nconst rows = [];\nrows[0][0] = 1;\n');
  await expect(mine.faultyLine).toHaveCount(0);
  await button(page, "Run on this grid").click();
  await expect(mine.faultyLine).toHaveText("rows[0][0] = 1;");
  await expect(mine.verdict).toContainText("An index outside an array gives undefined.");
  await expect(page.getByRole("group", { name: "Yours" })).toHaveText("<b>hi</b>");
});

test("Stop ends an endless loop, and accuses nobody", async ({ page, open }) => {
  await open(inJavaScript);
  const mine = new MyCode(page);
  await mine.write("for (;;) {}");
  const detail = await mine.findBug(async () => {
    await button(page, "Find my bug").click();
    await expect(mine.verdict).toContainText("Seeing whether it ends");
    await button(page, "Stop").click();
  });
  expect(detail).toMatchObject({ verdict: "inconclusive", passed: 0 });
  await expect(mine.verdict).toContainText("Stopped");
});

test("each case of a pasted list is run", async ({ page, open }) => {
  await open(inJavaScript);
  const mine = new MyCode(page);
  await mine.write(oneFlag);
  await mine.editor.blur();
  await paste(page, "2 2\n00\n00\n\n2 5\n00110\n10010\n");
  await button(page, "Run on these 2 grids").click();
  await expect(mine.verdict).toContainText("Right on 1 of 2 grids");
  await button(page, "Case 2: Wrong answer").click();
  await expect(mine.verdict).toContainText("Your program prints -1; the answer is 6.");
});

test("a second tab follows the code", async ({ page, open, context }) => {
  await open(inJavaScript);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(new MyCode(second).editor).toBeVisible();
  await new MyCode(page).write("console.log(7);");
  await expect(new MyCode(second).editor).toHaveText("console.log(7);");
});

test("a link carries code only when asked, and neither runs it nor takes the reader's own", async ({
  page,
  open,
}) => {
  await open(inJavaScript);
  const mine = new MyCode(page);
  await mine.write(oneFlag);
  await share(page);
  const text = snippet(page);
  await expect(text).toHaveValue(/#p=boj-2206&g=[\d/]+$/);
  await page.getByLabel("Include my code").check();
  await expect(text).toHaveValue(/&code=/);
  const link = await text.inputValue();
  await page.keyboard.press("Escape");
  await mine.write("console.log(7);");

  await visitAfresh(page, link);
  await expect(mine.editor).toContainText("q.shift()");
  await expect(page.getByText("It runs only when you press a button.")).toBeVisible();
  expect(page.frames()).toHaveLength(1);
  await button(page, "Back to my code").click();
  await expect(mine.editor).toHaveText("console.log(7);");
});

test("a grid that the judge never gives accuses nobody", async ({ page, open }) => {
  await open(`${inJavaScript}&g=000/000&goal=0,1`);
  const mine = new MyCode(page);
  await mine.write(oneFlag);
  await button(page, "Run on this grid").click();
  await expect(mine.verdict).toContainText("Could not tell on this grid");
  await expect(button(page, "Edit the grid")).toBeVisible();
  await expect(mine.cause).toBeHidden();
  await expect(mine.faultyLine).toHaveCount(0);
});

test("Java gets the command", async ({ page, open }) => {
  await open("p=boj-16946");
  await paste(page, "import java.io.*;\npublic class Main {}");
  await expect(new MyCode(page).verdict).toContainText(/check boj-16946 Main-\w+\.java/);
});

test("Java's card saves the code under the name in its line, and an edit under another", async ({
  page,
  open,
}) => {
  const source = "import java.io.*;\nclass Solution {} // 미로";
  await open("p=programmers-1844&lang=ko");
  await paste(page, source);
  async function save() {
    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: /Solution-\w+\.java/ }).click();
    const name = (await saved).suggestedFilename();
    await expect(page.locator(".command")).toContainText(`programmers-1844 ${name} --lang ko`);
    return { name, text: readFileSync(await (await saved).path(), "utf8") };
  }
  const first = await save();
  expect(first.text).toBe(source);
  await page.locator(".cm-content").press("x");
  await expect(page.locator(".command")).not.toContainText(first.name);
  expect((await save()).text).not.toBe(source);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the wrong program is a tap away in any problem, and its verdict comes into view", async ({
    page,
    open,
  }) => {
    await open("p=leetcode-200&mode=code&language=javascript");
    const mine = new MyCode(page);
    await button(page, "Try a wrong program (BOJ 2206)").tap();
    await expect(mine.editor).toContainText("q.shift()");
    expect(await mine.findGrid()).toMatchObject({ verdict: "wrong-answer", problem: "boj-2206" });
    await expect(mine.verdict).toBeInViewport({ ratio: 0.9 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test("LeetCode's lodash and queues are there", async ({ page, open }) => {
  await open("p=leetcode-695&mode=code");
  const code = new MyCode(page);
  await code.write(`var maxAreaOfIsland = function (grid) {
  function area(first) {
    const queue = new Queue([first]);
    let size = 0;
    while (!queue.isEmpty()) {
      const [r, c] = queue.dequeue();
      if (!grid[r]?.[c]) continue;
      grid[r][c] = 0;
      size++;
      for (const next of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) queue.enqueue(next);
    }
    return size;
  }
  return _.max(grid.flatMap((row, r) => row.map((_cell, c) => area([r, c]))));
};`);
  expect(await code.findBug()).toMatchObject({ verdict: "passed" });
});

test("a library that cannot be downloaded is not held against the program", async ({
  page,
  open,
}) => {
  await page.route("**/*_lodash_ts-*.js", (route) => route.abort());
  await open("p=leetcode-200&mode=code");
  const code = new MyCode(page);
  await code.write("var numIslands = function (grid) {\n  return _.size(grid);\n};");
  expect(await code.findBug()).toMatchObject({ verdict: "inconclusive", reasons: ["download"] });
  await expect(code.verdict).toContainText("A download failed");
});
