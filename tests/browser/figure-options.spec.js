import { button, expect, test, visitAfresh } from "./fixtures.js";
import { MyCode } from "./my-code.js";

const [problem, grid] = ["programmers-1844", "10111/10101/10111/11101/00001"];
const figure = (options) =>
  `<grid-wave problem="${problem}" grid="${grid}" ${options}></grid-wave>`;

const set = (board, name, value) =>
  board.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test("a C++ post that counts from 0 keeps both, on a phone and through Open", async ({
  page,
  post,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const board = await post(figure('show="code" language="cpp" count="moves"'));
  await board.answers("11");
  const answer = page.locator(".answer");
  await expect(answer).toHaveText("11 cells = 10 moves + start");
  expect(await answer.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await expect(page.locator(".listing")).toContainText("q.pop();");
  await expect(page.locator(".code")).toContainText("The code counts from 1, the board from 0.");

  // The playground would show C++ by itself.
  await button(page, "Python").click();
  const open = page.getByRole("link", { name: "Open" });
  await expect(open).toHaveAttribute("href", /language=python&count=moves/);
  await page.goto(await open.getAttribute("href"));
  await expect(page.locator(".headline")).toHaveText("11 cells = 10 moves + start");
  await expect(page.locator(".listing")).toContainText("popleft");
});

test("language and count take effect when changed, and a bad one says so", async ({
  page,
  post,
}) => {
  const board = await post(figure('show="code" mistake="mark-on-pop"'));
  await expect(page.locator(".correction")).toContainText("popleft");
  await set(board, "language", "cpp");
  await expect(page.locator(".correction")).toContainText("q.front();");
  await set(board, "count", "steps");
  await expect(page.getByRole("alert")).toContainText("It takes: moves, cells.");
  await set(board, "count", "moves");
  await expect(page.locator(".answer")).toContainText("10 moves + start");
  await set(board, "language", "java");
  await expect(page.getByRole("alert")).toContainText("It takes: cpp, python.");
});

test("a figure's link leaves the reader's own code on show, even after a reload", async ({
  page,
  site,
  open,
}) => {
  await open(`p=${problem}&mode=code&language=javascript`);
  const mine = new MyCode(page);
  await mine.write("// mine");
  await visitAfresh(page, `${site}#p=${problem}&g=${grid}&language=python`);
  await button(page, "My code").click();
  await expect(mine.editor).toHaveText("// mine");
  await page.reload();
  await expect(mine.editor).toHaveText("// mine");
});

test("an embed takes both, and a language with no listing shows Python", async ({ page, site }) => {
  const embed = `${site}embed.html#p=${problem}&g=${grid}&show=code&count=moves`;
  await page.goto(`${embed}&language=cpp`);
  await expect(page.locator(".listing")).toContainText("q.pop();");
  await page.goto(`${embed}&language=java`);
  await expect(page.locator(".listing")).toContainText("popleft");
  await expect(page.locator(".answer")).toContainText("10 moves + start");
});
