import { Board } from "./board.js";
import { button, clipboard, download, expect, openGrid, paste, test } from "./fixtures.js";

const grid = "p=boj-14442&g=0110/0110&breaks=2&start=1,0";

/** Chooses a place in the dialog, and gives the text that it offers once that looks like `shape`. */
async function offered(page, place, shape) {
  if (!(await page.locator("dialog").count())) await button(page, "Share or embed").click();
  await page.getByRole("radio", { name: place }).check();
  await expect(page.getByLabel("Text to copy")).toHaveValue(shape);
  await button(page, "Copy").click();
  await expect(page.locator("dialog [role=status]").last()).toHaveText("Copied.");
  return clipboard(page);
}

test("a link restores the problem, grid, options and step", async ({ page, open }) => {
  const board = await open(grid);
  await page.locator(".scrubber").focus();
  await expect(page.locator(".count")).toContainText("/");
  await page.locator(".scrubber").fill("3");
  const sentence = await page.locator(".sentence").textContent();
  const link = await offered(page, "A message", /step=3/);
  await page.goto("about:blank");
  await page.goto(link);
  await board.answers("4");
  await board.holds("0110/0110");
  await expect(page.locator(".sentence")).toHaveText(sentence);
});

test("the script and iframe snippets give live figures in a post", async ({
  page,
  open,
  publish,
}) => {
  await open(grid);
  const script = await offered(page, "My own blog", /<grid-wave/);
  const frame = await offered(page, "Tistory", /<iframe/);
  await page.goto(publish(script + frame));
  await new Board(page).answers("4");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").locator(".answer")).toHaveText("4 cells");
});

test("it warns of localhost until it is given a hosted address", async ({ page, open }) => {
  await open(grid);
  await offered(page, "Notion", /embed\.html/);
  await expect(page.locator(".warning")).toContainText("localhost");
  await page.getByLabel("Address of the hosted playground").fill("someone.example/grids");
  await offered(page, "Notion", /^https:\/\/someone\.example\/grids\/embed\.html#/);
  await expect(page.locator(".warning")).toHaveCount(0);
});

test("it warns of a link that is too long for chat apps", async ({ page, open }) => {
  const board = await open();
  await paste(page, openGrid(200, 200));
  await board.answers("399");
  await button(page, "Random").click();
  await expect
    .poll(() => board.element.evaluate(({ session }) => session.board.grid.cells.includes(1)))
    .toBe(true);
  await offered(page, "A message", /z=/);
  await expect(page.locator(".warning").first()).toContainText("Chat apps cut links");
});

test("PNG, SVG and GIF open as images, and the Markdown links one to the page", async ({
  page,
  open,
}) => {
  await open(grid);
  await offered(
    page,
    "velog",
    /^\[!\[Break walls: 4 cells.*\]\(gridwave-boj-14442\.gif\)\]\(http.*g=0110/,
  );
  const decode = (bytes, type) =>
    page.evaluate(
      async ([data, type]) => {
        const blob = new Blob([new Uint8Array(data)], { type });
        const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
        await image.decode();
        if (type !== "image/gif") return { width: image.width };
        const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type });
        await decoder.tracks.ready;
        return { width: image.width, frames: decoder.tracks.selectedTrack.frameCount };
      },
      [[...bytes], type],
    );

  const svg = await download(page, "Save SVG");
  expect(String(svg)).toContain('stroke="#e8590c"');
  const { width } = await decode(svg, "image/svg+xml");
  expect(await decode(await download(page, "Save PNG"), "image/png")).toEqual({ width: 2 * width });
  const frames = Number(await page.locator("main .scrubber").getAttribute("max")) + 1;
  expect(await decode(await download(page, "Save GIF"), "image/gif")).toMatchObject({ frames });
});

test("with the answer hidden, no place promises a GIF", async ({ page, open }) => {
  await open(grid);
  await button(page, "Share or embed").click();
  await page.getByLabel("Hide the answer").check();
  for (const place of await page.getByRole("radio").all()) {
    await place.check();
    const said = await page.locator("dialog").innerText();
    expect(said.replace("A GIF would give the answer away.", "")).not.toContain("GIF");
  }
});

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 360, height: 740 },
]) {
  test(`Copy and Save need no scrolling at ${viewport.width} pixels`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    await open(grid);
    await button(page, "Share or embed").click();
    await expect(button(page, "Copy")).toBeVisible();
    for (const place of await page.getByRole("radio").all()) {
      await place.check();
      const actions = page.locator("dialog").getByRole("button", { name: /^(Copy|Save \w+)$/ });
      for (const action of await actions.all()) await expect(action).toBeInViewport({ ratio: 1 });
    }
  });
}
