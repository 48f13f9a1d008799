import { Board } from "./board.js";
import {
  button,
  choose,
  download,
  expect,
  openGrid,
  paste,
  pressKeys,
  showsProblem,
  test,
} from "./fixtures.js";
import { byEachDevice } from "./hands.js";

const empty = "p=boj-2206&g=000/000/000";
const maze = "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]]";

const field = (page, name) => page.getByLabel(name, { exact: true });
const recent = (page) => page.getByRole("list", { name: "Recent boards" }).getByRole("button");

byEachDevice(({ press, paint, moveEnd }) => {
  async function goTo(page, tab) {
    await press(button(page, tab));
    await expect(button(page, tab)).toHaveAttribute("aria-pressed", "true");
  }

  test("each problem keeps its own board, ends and budget", async ({ page, open }) => {
    const board = await open("p=leetcode-317&g=100/000");
    await press(button(page, "Building"));
    await paint(board, 1, 2);
    await goTo(page, "Shortest path");
    await goTo(page, "Best house");
    await board.holds("100/001");

    await open(empty);
    await board.holds("000/000/000");
    await moveEnd(board, "start", [0, 0], [1, 0]);
    await moveEnd(board, "goal", [2, 2], [1, 1]);
    await board.answers("2");
    await goTo(page, "Regions");
    await goTo(page, "Break walls");
    await board.answers("2");

    await choose(page, "boj-14442", press);
    await field(page, "Walls it may break").fill("5");
    await page.keyboard.press("Enter");
    await goTo(page, "Shortest path");
    await page.reload();
    await showsProblem(page, "programmers-1844");
    await choose(page, "boj-14442", press);
    await expect(field(page, "Walls it may break")).toHaveValue("5");
  });

  test("a paste is read afresh, and a picture is carried on request", async ({ page, open }) => {
    const board = await open();
    await paste(page, maze);
    await board.holds("10111/10101/10111/11101/00001");
    await goTo(page, "Shortest path");
    await board.answers("11");

    await open("p=boj-2206&g=001/100");
    await board.holds("001/100");
    await goTo(page, "Shortest path");
    await press(button(page, "Bring the picture from BOJ 2206"));
    await board.holds("110/011");
    // The notice's Undo would now take back the stroke, so it goes.
    await expect(page.getByRole("alert")).toContainText("Undo");
    await paint(board, 0, 1);
    await expect(page.getByRole("alert")).toBeEmpty();
  });

  test("a grid of your own outlasts a mistake, a link and a reload", async ({
    page,
    open,
    site,
  }) => {
    const board = await open(empty);
    await paint(board, 1, 1);
    await press(button(page, "Classic mistakes"));
    await press(page.locator(".disclosed button").first());
    await expect(page.locator(".moral")).toBeVisible();
    await page.reload();
    await press(recent(page));
    await board.holds("000/010/000");

    await paste(page, `${site}#p=boj-2206&g=00/00`);
    await board.holds("00/00");
    await page.reload();
    await press(recent(page));
    await board.holds("000/010/000");

    await page.goto("about:blank");
    await open("p=boj-2206&g=0000/0000");
    await paint(board, 0, 2);
    await board.holds("0010/0000");
    await page.reload();
    await board.holds("0010/0000");
    await press(recent(page).first());
    await board.holds("000/010/000");
  });

  test("a cut is undone, a refused size goes, and Save warns of what it omits", async ({
    page,
    open,
  }) => {
    const board = await open("p=boj-2206&g=000/010/110/100");
    await press(button(page, "Size and generators"));
    const rows = field(page, "Rows");
    const enter = async (text, ...keys) => {
      await press(rows);
      await pressKeys(page, "ControlOrMeta+a", ...text, ...keys);
    };
    await enter("2", "Enter");
    await board.holds("000/010");
    await pressKeys(page, "ControlOrMeta+z", "Tab");
    await board.holds("000/010/110/100");
    await enter("1", "Enter");
    await enter("3", "Enter");
    await board.holds("000/010/110");
    await enter("5000", "Tab");
    await expect(rows).toHaveValue("3");
    await expect(page.getByRole("alert")).toContainText("from 1 to 4,096");

    await moveEnd(board, "start", [0, 0], [0, 2]);
    await board.answers("3");
    await press(button(page, "Copy or save"));
    await press(button(page, "Save"));
    await expect(page.getByRole("alert")).toContainText("no place for a moved start");
  });
});

test("quick edits of a large grid survive a reload at once", async ({ page, open }) => {
  const board = await open();
  await paste(page, openGrid(200, 200));
  await board.answers("399");
  const points = [await board.point(100, 20), await board.point(100, 180)];
  for (let click = 0; click < 20; click++) {
    const x = points[0].x + ((points[1].x - points[0].x) * click) / 20;
    await page.mouse.click(x, points[0].y);
  }
  await page.reload();
  await expect.poll(() => board.walls()).toBe(20);
});

test("saving does not wait for the worker", async ({ page, open }) => {
  const board = await open(empty);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await board.click(1, 1);
  await paste(page, "01\n00");
  await page.reload();
  await board.holds("01/00");
  await recent(page).click();
  await board.holds("000/010/000");
});

test("Back and Forward change the grid with the address", async ({ page, open, site }) => {
  const board = await open(empty);
  await board.click(1, 1);
  await expect(page).toHaveURL(site);
  await open("p=boj-2206&g=00/00");
  await board.holds("00/00");
  await page.goBack();
  await board.holds("000/010/000");
  await page.goForward();
  await board.holds("00/00");
});

test("two tabs each come back to their own board", async ({ page, open, context, site }) => {
  const board = await open(empty);
  await board.click(1, 1);
  const other = new Board(await context.newPage());
  await other.page.goto(site);
  await other.holds("000/010/000");
  await paste(other.page, "01\n00");
  await other.holds("01/00");
  await page.reload();
  await board.holds("000/010/000");
});

test("the draft of release 0.1 becomes a saved board", async ({ page, open }) => {
  await open(empty);
  const draft = "p=boj-14442&g=0110/0110&breaks=2&start=1,0&goal=1,3";
  await page.evaluate((kept) => localStorage.setItem("gridwave.draft", kept), draft);
  await page.goto("about:blank");
  const board = await open();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("gridwave.draft"))).toBeNull();
  await page.reload();
  await board.holds("0110/0110");
  await board.answers("4");
});

test("a browser that keeps nothing says so at the first edit", async ({ page, open }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  const board = await open(empty);
  await expect(page.getByRole("alert")).toBeEmpty();
  await board.click(1, 1);
  await expect(page.getByRole("alert")).toContainText("will not survive a reload");
});

test("a text that holds the whole board is saved with no warning", async ({ page, open }) => {
  await open("p=boj-14442&g=0110&breaks=2&start=0,0");
  await button(page, "Copy or save").click();
  await download(page, "Save");
  await button(page, "Copy").click();
  await expect(page.getByRole("alert")).toHaveText("Copied.");
});

const searchesOn = (board) =>
  board.element.evaluate(({ session }) => {
    const { algorithm, rivals = [], diagonal } = session.board.grid;
    return [algorithm, ...rivals, diagonal].join(" ").trim();
  });

test("a race outlasts a stroke, a paste and a reload", async ({ page, open }) => {
  const board = await open("p=free&g=...../A595B/.%23%23%23.");
  await button(page, "BFS").click();
  await board.answers("20");
  for (const name of ["Race", "Greedy", "Diagonals"]) await button(page, name).click();
  await expect(page.getByText("BFS · Queue")).toBeVisible();
  await expect(page.getByText("Dijkstra · Heap")).toBeVisible();
  await board.click(1, 2);
  await board.holds("11111/15051/10001");

  await paste(page, "A..\n...\n..B");
  await board.answers("2.82842712");
  await expect(async () => {
    await page.reload();
    expect(await searchesOn(board)).toBe("bfs dijkstra greedy true");
  }).toPass();
});

test("the draft survives a reload, and waits under undo when a link opens", async ({
  page,
  open,
  site,
}) => {
  const board = await open("p=boj-2206&g=000/000");
  await board.click(0, 1);
  await expect(page).toHaveURL(site);
  await page.reload();
  await board.holds("010/000");
  await page.goto("about:blank");
  await open("p=boj-16946&g=11");
  await button(page, "Undo").click();
  await board.holds("010/000");
});

test("a draft of version 1 opens whole", async ({ page, open }) => {
  const draft = "v=1&p=boj-14442&g=0110/0110&breaks=2&start=1,0&goal=1,3";
  await page.addInitScript((kept) => localStorage.setItem("gridwave.draft", kept), draft);
  const board = await open();
  await board.holds("0110/0110");
  await board.answers("4");
});

for (const [problem, input, looks] of [
  ["boj-7562", "1\n4\n0 0\n1 2", 1],
  ["boj-4179", "2 3\n#J.\n#.F", 3],
  ["boj-2468", "2\n1 2\n3 4", 3],
]) {
  test(`a recent board of ${problem} has its tiles told apart`, async ({ page, open, site }) => {
    const board = await open(`p=${problem}`);
    await paste(page, input);
    await expect(button(page, "Undo")).toBeEnabled();
    await paste(page, `${site}#${empty}`);
    await board.holds("000/000/000");
    const count = (paths) =>
      new Set(paths.map((path) => getComputedStyle(path)).map((look) => look.fill + look.opacity))
        .size;
    await expect.poll(() => recent(page).locator("path").evaluateAll(count)).toBe(looks);
  });
}
