import { extname } from "node:path";
import { Board } from "./board.js";
import {
  button,
  clipboard,
  download,
  expect,
  openGrid,
  paste,
  phone,
  share,
  snippet,
  test,
  visitAfresh,
} from "./fixtures.js";

const maze = "p=boj-2206&g=00110/10010";
const grid = "p=boj-14442&g=0110/0110&breaks=2&start=1,0";

/** Chooses a place in the dialog, and gives the text that it offers once that looks like `shape`. */
async function offered(page, place, shape) {
  if (!(await page.locator("dialog").count())) await share(page);
  await page.getByRole("radio", { name: place }).check();
  await expect(snippet(page)).toHaveValue(shape);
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
  await visitAfresh(page, link);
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
  await button(page, "Size and generators").click();
  await button(page, "Random").click();
  await expect.poll(() => board.walls()).toBeGreaterThan(0);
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
    /^\[!\[Break walls: 4 cells.*\]\(gridwave-boj-14442-\w+\.gif\)\]\(http.*g=0110/,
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
  await share(page);
  await page.getByLabel("Hide the answer").check();
  for (const place of await page.getByRole("radio").all()) {
    await place.check();
    const said = await page.locator("dialog").innerText();
    expect(said.replace("A GIF would give the answer away.", "")).not.toContain("GIF");
  }
});

test("a mistake that is shared at its last step opens there", async ({ page, open }) => {
  await open(`${maze}&mistake=flat-visited`);
  await expect(page.locator(".caption")).toHaveCount(2);
  await button(page, "Last step").press("Enter");
  const count = await page.locator(".count").textContent();
  await share(page);
  await expect(snippet(page)).toHaveValue(/step=end/);
  const link = await snippet(page).inputValue();
  await visitAfresh(page, link);
  await expect(page.locator(".count")).toHaveText(count);
});

test("a layer goes into a figure, whose Open link leads to the step on show", async ({
  page,
  open,
  publish,
}) => {
  await open(maze);
  await page.getByRole("combobox", { name: "Layer" }).selectOption("1 broken");
  await share(page, "My own blog");
  await expect(snippet(page)).toHaveValue(/layer="1"/);
  await page.goto(publish(await snippet(page).inputValue()));
  await expect(page.locator(".layer")).toContainText("only with 1 wall broken");
  await expect(page.locator(".scrubber")).toHaveAttribute("aria-valuetext");
  await page.locator(".scrubber").fill("4");
  const link = page.getByRole("link", { name: "Open" });
  await expect(link).toHaveAttribute("href", /step=4/);
  await page.goto(await link.getAttribute("href"));
  await expect(page.locator(".count")).toContainText("4 /");
  await expect(page.getByRole("combobox", { name: "Layer" })).toHaveValue("1");
});

test("a figure that plays at once is shared from where it sets off", async ({ page, open }) => {
  await open(`${maze}&step=2`);
  await share(page, "Notion");
  await page.getByLabel("Play at once").check();
  await expect(page.locator("dialog .line")).toContainText("the start = 6 cells");
  await expect(snippet(page)).toHaveValue(/step=2&.*autoplay=1/);
  await page.getByLabel("Play at once").uncheck();
  await expect(page.locator("dialog .scrubber")).toHaveValue("2");
});

test("Ctrl+C takes the whole of a snippet that is too long to show", async ({ page, open }) => {
  const board = await open();
  await paste(page, openGrid(400, 400));
  await board.answers("799");
  await share(page, "My own blog");
  await expect(page.getByText("shows only the beginning")).toBeVisible();
  await snippet(page).press("ControlOrMeta+c");
  const [, rows] = (await clipboard(page)).match(/grid="([^"]*)".*<\/grid-wave>$/);
  expect(rows).toHaveLength(400 * 401 - 1);
});

test("a GIF, and at once a PNG, saves both", async ({ page, open }) => {
  await open(maze);
  await share(page, "Medium");
  const saved = [];
  page.on("download", (file) => saved.push(extname(file.suggestedFilename())));
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/gif*.js", (route) => held.then(() => route.continue()));
  await button(page, "Save GIF").click();
  await button(page, "Save PNG").click();
  await expect.poll(() => saved).toEqual([".png"]);
  release();
  await expect.poll(() => saved).toContain(".gif");
});

test("words that are no address are refused as the hosted one", async ({ page, open }) => {
  await open(maze);
  await share(page);
  await page.getByLabel("Address of the hosted playground").fill("my site");
  await expect(page.locator("#site-error")).toContainText("not a web address");
  await expect(snippet(page)).toHaveValue(/^http:\/\/127\.0\.0\.1/);
});

test("the share dialog writes the author's point, with a fallback", async ({
  page,
  open,
  publish,
  browser,
}) => {
  await open(maze);
  await share(page, "My own blog");
  await page.getByLabel("Hide the answer").check();
  await page.getByLabel("Show the queue").check();
  await page.getByLabel("Add links for my text").check();
  await button(page, "Ring cells…").click();
  await new Board(page, page.locator("dialog grid-wave")).click(1, 3);
  await page.getByLabel("A caption of your own").fill('Q&A: "<i>why</i>"?');
  await expect(snippet(page)).toHaveValue(/marks="1,3".*why.*\?cell=1,3/s);
  const post = publish(await snippet(page).inputValue());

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

test("the share dialog keeps the author's work through a stray click and a reload", async ({
  page,
  open,
}) => {
  const playground = await open(maze);
  const figure = new Board(page, page.locator("dialog grid-wave"));
  await share(page, "My own blog");
  await figure.answers("6");
  await figure.click(1, 1);
  await figure.holds("00110/11010");
  await page.getByLabel("Add links for my text").check();
  await page.getByLabel("Repeat").check();
  await button(page, "Ring cells…").click();
  await figure.click(1, 3);
  await page.getByLabel("A caption of your own").fill("Mine");
  await figure.canvas.press("[");
  await figure.canvas.press(".");
  await expect(snippet(page)).toHaveValue(/id=.*11010.*step="1".*marks="1,3".*Mine.*loop/s);
  const written = await snippet(page).inputValue();

  for (const leave of [() => page.mouse.click(2, 2), () => page.reload()]) {
    await leave();
    await playground.holds("00110/10010");
    await share(page);
    await figure.holds("00110/11010");
    await expect(figure.element.getByRole("slider")).toHaveValue("1");
    await expect(snippet(page)).toHaveValue(written);
  }

  await page.getByLabel("Exercise").selectOption("answer");
  await page.keyboard.press("Escape");
  await share(page);
  await expect(snippet(page)).toHaveValue(/11010.*Mine.*quiz="answer"/s);
  await page.getByLabel("Exercise").selectOption({ index: 0 });
  await expect(snippet(page)).toHaveValue(written);
  await button(page, "Reset").click();
  await expect(snippet(page)).toHaveValue(/10010.*marks="1,3".*Mine/s);
});

test("the places, the whole snippet and one primary button need no scrolling", async ({
  page,
  open,
}) => {
  await open("p=programmers-1844");
  await share(page);
  await expect(button(page, "Copy")).toBeVisible();
  const first = page.locator(".places, .offer textarea, .exports button");
  for (const viewport of [{ width: 1024, height: 768 }, phone.viewport]) {
    await page.setViewportSize(viewport);
    for (const place of await page.getByRole("radio").all()) {
      await place.check();
      await expect(page.locator(".offer .primary")).toHaveCount(1);
      for (const part of await first.all()) await expect(part).toBeInViewport({ ratio: 1 });
    }
    await page.getByRole("radio", { name: "My own blog" }).check();
    await expect(snippet(page)).toHaveValue(/<grid-wave/);
    expect(await snippet(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  }
  await page.getByLabel("Exercise").selectOption("answer");
  await button(page, "Print its key").scrollIntoViewIfNeeded();
  await expect(button(page, "Copy")).toBeInViewport({ ratio: 1 });
});

test("each image has a name of its own, which the Markdown gives", async ({ page, open, site }) => {
  async function save(format) {
    const saving = page.waitForEvent("download");
    await button(page, `Save ${format}`).click();
    const name = (await saving).suggestedFilename();
    await expect(page.locator(".offer .primary")).toHaveText("Copy");
    await expect(snippet(page)).toHaveValue(new RegExp(`\\]\\(${name}\\)`));
    return name;
  }
  await open(`${maze}&step=3`);
  await share(page, "velog");
  await expect(snippet(page)).toHaveValue(/\.gif/);
  const promised = await snippet(page).inputValue();
  expect(promised).toContain(`(${await save("GIF")})`);
  const names = [await save("SVG")];
  expect(names[0]).toMatch(/^gridwave-boj-2206-step-3-\w+\.svg$/);
  const reopen = (keys) => visitAfresh(page, `${site}#${keys}`).then(() => share(page));
  for (const change of [
    () => page.getByLabel("Show the queue").check(),
    () => page.getByLabel("Show the code").check(),
    () => page.getByLabel("Language of the code").selectOption("python"),
    () => page.getByLabel("Numbering").selectOption("moves"),
    () => page.getByLabel("A caption of your own").fill("Mine"),
    () => page.getByLabel("Theme").selectOption("dark"),
    () => page.getByLabel("Layers").selectOption("all"),
    () => page.getByLabel("Open at step 3").uncheck(),
    () => page.getByLabel("Exercise").selectOption("answer"),
    () => reopen("p=boj-2206&g=00110/10000"),
    () => reopen("p=boj-2206&g=00110/10000&goal=0,4"),
  ]) {
    await change();
    names.push(await save("SVG"));
  }
  expect(names).toEqual([...new Set(names)]);
});

test("the code is in the language on show, and the count is the author's", async ({
  page,
  open,
}) => {
  await open("p=programmers-1844&g=111/001");
  await share(page, "My own blog");
  await page.getByLabel("Show the code").check();
  await page.getByLabel("Numbering").selectOption({ label: "Count from 0" });
  await expect(page.locator("dialog .listing")).toContainText("#include");
  await expect(page.locator("dialog .answer")).toHaveText("4 cells = 3 moves + start");
  await page.reload();
  await offered(page, "My own blog", /^(?=.* language="cpp")(?=.* count="moves")/s);
  await offered(page, "Tistory", /^(?=.*;language=cpp)(?=.*;count=moves)/);
  await offered(page, "velog", /count=moves/);
  expect(String(await download(page, "Save SVG"))).toMatch(/q\.push\(\{y,\sx\}\);/);

  await offered(page, "Notion", /language=cpp/);
  await button(page.locator("dialog"), "Python").click();
  await expect(snippet(page)).toHaveValue(/language=python/);
  await page.getByLabel("Language of the code").selectOption("cpp");
  await expect(page.locator("dialog .listing")).toContainText("#include");
  await page.getByLabel("Numbering").selectOption({ label: "Count from 1" });
  await offered(page, "A message", /g=111\/001$/);
  await page.keyboard.press("Escape");
  await button(page, "Python").click();
  await offered(page, "A message", /g=111\/001&language=python$/);
});

test("a download's error goes when the download succeeds", async ({ page, open }) => {
  await page.route("**/assets/share-*.js", (route) => route.abort());
  await open(maze);
  await share(page);
  await expect(page.locator(".notice")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await share(page);
  await expect(snippet(page)).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("what is drawn and scrubbed to in the preview is what is shared", async ({ page, open }) => {
    const board = await open(maze);
    await share(page);
    const preview = new Board(page, page.locator("dialog grid-wave"));
    await preview.answers("6");
    await preview.tap(0, 3);
    await preview.tap(0, 3);
    await expect(snippet(page)).toHaveValue(/g=00100\/10010$/);
    await expect(preview.element.locator(".scrubber")).toHaveAttribute("aria-valuetext");
    await preview.element.locator(".scrubber").fill("2");
    await expect(snippet(page)).toHaveValue(/g=00100\/10010&step=2$/);
    await page.getByRole("radio", { name: "velog" }).tap();
    await expect(snippet(page)).toHaveValue(/^\[!.*g=00100\/10010&step=2\)$/);
    await page.getByLabel("Open at step 2").tap();
    await expect(snippet(page)).toHaveValue(/g=00100\/10010\)$/);
    await board.holds("00110/10010");
  });
});
