import { Board } from "./board.js";
import { button, expect, paste, test } from "./fixtures.js";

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

test("a figure takes a list of algorithms, and names a bad one", async ({
  page,
  site,
  publish,
}) => {
  await page.goto(
    publish(`<script src="${site}gridwave.js" defer></script>
      <grid-wave problem="free" grid="...../A595B/.###." algorithm="bfs astar"></grid-wave>`),
  );
  const board = new Board(page);
  await expect(board.element).toContainText("BFS pays 14 more");
  await board.element.evaluate((element) => element.setAttribute("algorithm", "A*"));
  await expect(board.element.getByRole("alert")).toContainText("bfs, dfs, dijkstra, astar");
});

test("a mistake's boards stand as makes their cells largest", async ({ page, open }) => {
  const board = await open("p=boj-2206&mistake=flat-visited");
  async function areLevel() {
    const [one, other] = await board.element.locator("canvas").all();
    return other && (await one.boundingBox()).y === (await other.boundingBox()).y;
  }
  await page.setViewportSize({ width: 2200, height: 700 });
  await expect.poll(areLevel).toBe(true);
  await page.setViewportSize({ width: 1200, height: 1100 });
  await expect.poll(areLevel).toBe(false);
});

test("four racers have the room that the legend can spare", async ({ page, site }) => {
  await page.goto(`${site}#p=free&algorithm=bfs+dfs+astar+greedy&step=end`);
  await expect(page.locator(".sentence")).toContainText("The cheapest path");
  for (const [width, cell] of [
    [1366, 17],
    [1024, 13],
  ]) {
    await page.setViewportSize({ width, height: 768 });
    await expect.poll(async () => (await new Board(page).layout()).cell).toBeGreaterThan(cell);
  }
});
