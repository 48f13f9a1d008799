// What posts and browsers hold from release c90b084, through documented names alone. Add to these
// tests, and never loosen one.
import { button, choose, expect, showsProblem, test } from "./fixtures.js";

const answers = (figure, fields) =>
  expect
    .poll(() =>
      figure.evaluate(
        ({ solution }) => solution && { ...solution, path: [...(solution.path ?? [])] },
      ),
    )
    .toMatchObject(fields);
const boardOf = (page) => page.locator("grid-wave").first();
const editor = (page) => page.getByRole("textbox", { name: "Your code" });

test("a figure's newer attributes, its links in the text and its step event", async ({
  page,
  site,
  publish,
}) => {
  await page.setViewportSize({ width: 800, height: 6000 });
  const small = 'problem="boj-2206" grid="00110/10010"';
  await page.goto(
    publish(`<script>steps = []; addEventListener("step", (event) => steps.push(event))</script>
      <script src="${site}gridwave.js" defer></script>
      <a href="#panes?step=3">third</a> <a href="#panes?step=end&cell=1,3">wall</a>
      <grid-wave id="panes" ${small} step="end" show="queue code" caption="My <b>words"
        marks="1,1 0,4"></grid-wave>
      <grid-wave ${small} answer="hidden"></grid-wave>
      <grid-wave ${small} layer="1" step="5"></grid-wave>
      <grid-wave problem="leetcode-317" grid="102/001" wave="all"></grid-wave>
      <grid-wave problem="free" grid="A9./..B" algorithm="bfs astar" diagonal></grid-wave>
      <grid-wave ${small} quiz></grid-wave>
      <grid-wave problem="cses-1193" grid="A./.B" mistake="path-backwards" order="RDLU" parents>
      </grid-wave>
      <grid-wave problem="boj-7562">
        1
        4
        0 0
        1 2
        <p slot="fallback">4 4</p>
      </grid-wave>`),
  );
  const [panes, hidden, layer, waves, race, quiz, habits, knight] = await page
    .locator("grid-wave")
    .all();
  const link = (figure) => figure.locator("a[href*='#p=']");

  await expect(panes.getByRole("slider").first()).toHaveValue("18");
  await expect(panes.getByText("My <b>words")).toBeVisible();
  await expect(panes.getByText("popleft").first()).toBeVisible();
  await expect(link(panes)).toHaveAttribute("href", /marks=1,1\+0,4/);
  await page.getByRole("link", { name: "third" }).click();
  await expect(panes.getByRole("slider").first()).toHaveValue("3");
  const lastStep = () =>
    page.evaluate(() => steps.findLast(({ target }) => target.id === "panes").detail.step);
  await expect.poll(lastStep).toBe(3);
  await page.getByRole("link", { name: "wall" }).click();
  await expect(panes.getByText(/\(1,\s3\)/).first()).toBeVisible();

  await answers(hidden, { output: "6" });
  await expect(button(hidden, "Show the answer")).toBeVisible();
  await expect(link(layer)).toHaveAttribute("href", /step=5.*layer=1|layer=1.*step=5/);
  await answers(waves, { kind: "house", output: "3" });
  await expect(link(waves)).toHaveAttribute("href", /wave=all/);
  await answers(race, { kind: "free" });
  await expect(link(race)).toHaveAttribute("href", /algorithm=bfs\+astar&diagonal=1/);
  await expect(quiz.getByRole("textbox", { name: "Your answer" })).toBeVisible();
  await expect(link(habits)).toHaveAttribute("href", /order=RDLU&parents=1/);
  await answers(knight, { kind: "moves", output: "1", path: [0, 6] });
});

test("a link's input, program and presentation open", async ({ page, site }) => {
  await page.goto(`${site}#p=boj-4963&g=101&input=eJwzUjDkMlQw4DKG0AqGXAYKBgAhHwMD`);
  await answers(boardOf(page), { output: "2", cols: 3 });
  await expect(button(page, "Grid 1, 1 × 2")).toBeVisible();

  const code = "eJxLzs8rzs9J1cvJT9cw07RW0NdXeDN9zZuW9QB2owoS";
  await page.goto(`${site}#p=boj-2206&g=00110/10010&mode=code&language=javascript&code=${code}`);
  await expect(editor(page)).toHaveText("console.log(6); // 여섯");

  await page.goto(`${site}#p=boj-2206&g=00110/10010&mode=present`);
  await expect(page.locator("html")).toHaveClass(/presenting/);
  await answers(boardOf(page), { output: "6" });
});

const grid = (rows, more) => ({
  rows: rows.split("/").length,
  cols: rows.split("/")[0].length,
  cells: Uint8Array.from(rows.replaceAll("/", "")),
  ...more,
});

/** The store as the release left it. A board that is one of its text's cases is that very object. */
function savedBoards() {
  const second = grid("0110");
  const post = {
    text: "2 2\n00\n00\n답: 3\n\n1 4\n0110\n답: 4\n",
    cases: [
      { grid: grid("00/00"), posted: "3" },
      { grid: second, posted: "4" },
    ],
  };
  const islands = {
    text: "2 1\n1 0\n3 1\n1 0 1\n0 0",
    cases: [{ grid: grid("10") }, { grid: grid("101") }],
  };
  const ends = { start: [0, 0], goal: [1, 2] };
  const race = { ...ends, algorithm: "dijkstra", rivals: ["astar"], diagonal: true };
  return [
    ["free", "own", grid("191/101", race)],
    ["boj-14442", "own", grid("1110/0110", { breaks: 2, start: [1, 0], goal: [1, 3] })],
    ["boj-16946", "reread", second, post],
    ["boj-7576", "stock", grid("120/000")],
    // A case that was painted on.
    ["boj-4963", "own", grid("111"), islands],
    ["boj-2206", "own", second, post],
    ["boj-2178", "linked", grid("11/01")],
  ].map(([problem, kind, grid, source], at) => [
    `key${at}`,
    { version: 1, problem, grid, kind, slot: `slot${at}`, time: 1798792014327 + at, source },
  ]);
}

async function visitWith(page, site, entries) {
  await page.goto(`${site}licences.txt`);
  await page.evaluate(async (entries) => {
    const opening = indexedDB.open("gridwave", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("boards");
      for (const [key, value] of entries) store.put(value, key);
    };
    await new Promise((opened) => opening.addEventListener("success", opened));
    opening.result.close();
  }, entries);
  await page.goto(site);
}

test("saved boards open with their options, texts and cases", async ({ page, site }) => {
  await visitWith(page, site, savedBoards());
  const board = boardOf(page);
  const input = page.getByRole("textbox", { name: "Input" });
  for (const _visit of ["first", "second"]) {
    await showsProblem(page, "boj-2206");
    await answers(board, { output: "-1", rows: 1, cols: 4 });
    await expect(input).toHaveValue("2 2\n00\n00\n답: 3\n\n1 4\n0110\n답: 4\n");
    await expect(page.getByRole("img", { name: "differs" })).toHaveCount(1);
    await page.reload();
  }

  await choose(page, "boj-14442");
  await answers(board, { output: "4", path: [4, 5, 6, 7] });
  await choose(page, "free");
  await answers(board, { output: "11", path: [0, 1, 2, 5] });
  for (const name of ["Dijkstra", "A*", "Diagonal"]) {
    await expect(page.getByRole("button", { name, pressed: true }).first()).toBeVisible();
  }
  await choose(page, "boj-16946");
  await answers(board, { output: "0220" });
  await choose(page, "boj-7576");
  await answers(board, { output: "4" });
  await choose(page, "boj-2178");
  await answers(board, { output: "3", path: [0, 1, 3] });
  await choose(page, "boj-4963");
  await answers(board, { output: "1", cols: 3 });
  await button(page, "Grid 2, 1 × 3").click();
  await answers(board, { output: "2", cols: 3 });
});

test("a saved text with a fault opens", async ({ page, site }) => {
  const text = "2 3\n0x0\n000";
  await visitWith(page, site, [...savedBoards(), ["paste", { text, unread: true }]]);
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue(text);
  await expect(page.getByText("Line 2, column 2")).toBeVisible();
});

test("saved code opens in its language, with its earlier versions", async ({ page, site }) => {
  await page.goto(`${site}licences.txt`);
  await page.evaluate((kept) => Object.assign(localStorage, kept), {
    "gridwave.code.language": "cpp",
    "gridwave.code.boj-2206.cpp": "int main() {} // 셋",
    "gridwave.code.boj-2206.cpp.earlier": JSON.stringify(["int two;", "int one;"]),
    "gridwave.code.boj-2206.python": "print(1)",
    "gridwave.code.boj-2206.python.earlier": "",
    "gridwave.code.boj-7576.cpp": "int tomatoes;",
  });
  await page.goto(`${site}#p=boj-2206&mode=code`);
  await expect(editor(page)).toHaveText("int main() {} // 셋");
  for (const earlier of ["int two;", "int one;"]) {
    await page.getByRole("button", { name: /^Bring it back/ }).click();
    await expect(editor(page)).toHaveText(earlier);
  }
  await page.goto(`${site}#p=boj-7576&mode=code`);
  await expect(editor(page)).toHaveText("int tomatoes;");
  await page.goto(`${site}#p=boj-2206&mode=code&language=python`);
  await expect(editor(page)).toHaveText("print(1)");
});
