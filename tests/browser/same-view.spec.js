import { Board } from "./board.js";
import { button, clipboard, expect, openGrid, paste, phone, test } from "./fixtures.js";

const grid = "p=boj-2206&g=00110/10010";
const snippet = (page) => page.getByLabel("Text to copy");

async function share(page, place) {
  await button(page, "Share or embed").click();
  if (place) await page.getByRole("radio", { name: place }).check();
}

test("a mistake that is shared at its last step opens there", async ({ page, open }) => {
  await open(`${grid}&mistake=flat-visited`);
  await expect(page.locator(".caption")).toHaveCount(2);
  await button(page, "Last step").press("Enter");
  const count = await page.locator(".count").textContent();
  await share(page);
  await expect(snippet(page)).toHaveValue(/step=end/);
  const link = await snippet(page).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".count")).toHaveText(count);
});

test("a layer goes into a figure, whose Open link leads to the step on show", async ({
  page,
  open,
  publish,
}) => {
  await open(grid);
  await button(page, "1 broken").click();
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
  await expect(button(page, "1 broken")).toHaveAttribute("aria-pressed", "true");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("what is drawn and scrubbed to in the preview is what is shared", async ({ page, open }) => {
    const board = await open(grid);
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

test("a figure that plays at once is shared from where it sets off", async ({ page, open }) => {
  await open(`${grid}&step=2`);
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
  await open(grid);
  await share(page, "Medium");
  const saved = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/gif*.js", (route) => held.then(() => route.continue()));
  await button(page, "Save GIF").click();
  await button(page, "Save PNG").click();
  await expect.poll(() => saved).toEqual(["gridwave-boj-2206.png"]);
  release();
  await expect.poll(() => saved).toContain("gridwave-boj-2206.gif");
});

test("words that are no address are refused as the hosted one", async ({ page, open }) => {
  await open(grid);
  await share(page);
  await page.getByLabel("Address of the hosted playground").fill("my site");
  await expect(page.locator("#site-error")).toContainText("not a web address");
  await expect(snippet(page)).toHaveValue(/^http:\/\/127\.0\.0\.1/);
});
