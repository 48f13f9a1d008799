import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { Board, colours, overlapsIn } from "./board.js";
import { button, expect, test, unfold } from "./fixtures.js";
import { siteFolder } from "./servers.js";

const grid = "p=boj-2206&g=00110/10010";

test("a figure works under a strict Content Security Policy", async ({ page, site, publish }) => {
  const policy = `default-src 'self'; script-src ${site}gridwave.js 'wasm-unsafe-eval'`;
  const post = `<script src="${site}gridwave.js" defer></script>
    <grid-wave problem="boj-16946" grid="000/010/000"></grid-wave>
    <grid-wave problem="boj-2206" mistake="flat-visited"></grid-wave>`;
  await page.goto(publish(post, { "content-security-policy": policy }));
  const board = new Board(page);
  await board.answers("000\n090\n000");
  expect(await board.colour(1, 1)).toBe(colours.wall);
  await expect(page.locator(".chip").first()).toHaveCSS("background-color", "rgb(169, 201, 247)");
  await expect(page.locator(".caption")).toHaveCount(2);
});

test("the embed page works in a sandbox, and fits 700 × 450 and 320 × 300", async ({
  page,
  site,
  publish,
}) => {
  const tall = `p=boj-2206&g=${Array(30).fill("0000").join("/")}`;
  const frame = (fragment, width, height) =>
    `<iframe sandbox="allow-scripts" width="${width}" height="${height}" src="${site}embed.html#${fragment}"></iframe>`;
  await page.goto(
    publish(
      frame(tall, 700, 450) +
        frame(`${grid}&mistake=flat-visited`, 320, 300) +
        frame("p=boj-2206&g=00/0", 320, 200),
    ),
  );
  const inside = (nth) => page.locator("iframe").nth(nth).contentFrame();
  await expect(inside(0).locator(".answer")).toHaveText("33 cells");
  await expect(inside(1).locator(".caption")).toHaveCount(2);
  await expect(inside(2).getByRole("alert")).toContainText(/row|link/i);
  for (const nth of [0, 1]) {
    for (const part of ["canvas", ".line", ".bar"]) {
      await expect(inside(nth).locator(part).first()).toBeInViewport({ ratio: 0.99 });
    }
    expect(await overlapsIn(inside(nth).locator("grid-wave"))).toEqual([]);
  }
});

test("the embed page fetches the whole reader only for rows written by hand", async ({
  page,
  site,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("_whole_") && fetched.push(request));
  await page.goto(`${site}embed.html#p=cses-1193&g=010/000&start=0,0&goal=0,2`);
  await new Board(page).answers("YES\n4\nDRRU");
  expect(fetched).toHaveLength(0);
  await page.goto(`${site}embed.html#p=boj-2206&g=[[0,1],[0,0]]`);
  await new Board(page).answers("3");
  expect(fetched).toHaveLength(1);
});

test("the embed page follows a link into another language, with no further download", async ({
  page,
  site,
}) => {
  const race = `${site}embed.html#p=free&g=.../...&algorithm=bfs,astar`;
  await page.goto(race);
  await expect(page.locator(".answer")).toHaveText("least cost 3");
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${race}&lang=ko`);
  await expect(page.locator(".answer")).toHaveText("최소 비용 3");
  expect(fetched.filter((address) => !address.endsWith(".svg"))).toEqual([]);
});

test("the script is all ASCII, so a page in any encoding reads it right", async () => {
  expect((await readFile(`${siteFolder}gridwave.js`)).findIndex((byte) => byte > 127)).toBe(-1);
});

test("a policy that forbids WebAssembly is named as the cause", async ({ page, site, publish }) => {
  const post = `<script src="${site}gridwave.js"></script><grid-wave problem="boj-2206" grid="00"></grid-wave>`;
  await page.goto(publish(post, { "content-security-policy": `script-src ${site}gridwave.js` }));
  await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
});

test("the script works in a sandbox", async ({ page, site, publish }) => {
  const post = publish(
    `<script src="${site}gridwave.js"></script><grid-wave problem="boj-2206">00110/10010</grid-wave>`,
  );
  await page.goto(publish(`<iframe sandbox="allow-scripts" height="400" src="${post}"></iframe>`));
  await expect(page.frameLocator("iframe").locator(".answer")).toHaveText("6 cells");
});

test("offline.html links to no tutorial, at any width", async ({ page }) => {
  await page.goto(pathToFileURL(`${siteFolder}offline.html`).href);
  await unfold(page, "More");
  await expect(button(page, "Dark theme")).toBeVisible();
  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await expect(page.getByRole("link", { name: "Tutorial" })).toHaveCount(0);
  }
});

test("offline.html is the whole playground, from a file", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("file:") && requests.push(request));
  await page.goto(`${pathToFileURL(`${siteFolder}offline.html`)}#${grid}`);
  const board = new Board(page);
  await board.answers("6");
  await expect(page.locator(".listing")).toContainText("queue");
  await button(page, "Size and generators").click();
  await button(page, "Maze").click();
  await expect(page.locator("#input")).not.toHaveValue(/00110/);
  await button(page, "Share or embed").click();
  await expect(page.locator(".warning")).toBeVisible();
  expect(requests).toHaveLength(1);
});
