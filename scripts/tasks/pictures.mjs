import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../browser.mjs";
import { Film } from "../film.mjs";
import { root, say } from "../process.mjs";
import build from "./build.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page) => Promise<Uint8Array>} Take */

const site = join(root, "dist/site");

/** @param {Page} page @param {string} fragment */
const openPlayground = (page, fragment) =>
  page.goto(`${pathToFileURL(join(site, "offline.html"))}#${fragment}`);

/** @param {string} fragment @returns {Take} */
const playground = (fragment) => async (page) => {
  await openPlayground(page, fragment);
  await page.locator(".count", { hasText: "/" }).waitFor();
  await page.locator(".listing, .correction").first().waitFor();
  await page.waitForTimeout(300);
  return page.screenshot();
};

/** @param {Page} page @param {string} attributes */
async function openFigure(page, attributes) {
  await page.setContent(`<!doctype html><grid-wave ${attributes}></grid-wave>`);
  await page.addScriptTag({ path: join(site, "gridwave.js") });
  await page.locator(".answer", { hasText: /\d/ }).waitFor();
  await page.waitForTimeout(1000);
  return page.locator("grid-wave");
}

/**
 * A bare board, which opens on its answer and then plays. All take the same time, so that they keep
 * in step side by side.
 * @param {string} problem
 * @param {string} grid
 * @returns {Take}
 */
const board = (problem, grid) => async (page) => {
  const frames = 60;
  const figure = await openFigure(page, `problem="${problem}" grid="${grid}" step="end"`);
  const last = Number(await figure.getByRole("slider").getAttribute("max"));
  const [film, canvas] = [new Film(), figure.locator("canvas")];
  await film.shoot(page, 3000, canvas);
  for (let frame = 0; frame <= frames; frame++) {
    const step = String(Math.round((frame / frames) * last));
    await figure.evaluate((element, step) => element.setAttribute("step", step), step);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await film.shoot(page, 100, canvas);
  }
  return film.gif();
};

/** The figure that the README's snippet makes. @type {Take} */
async function figureInPost(page) {
  const figure = await openFigure(page, 'problem="boj-2206" grid="00110/10010" site=""');
  return figure.screenshot();
}

/** The sample program is checked, replayed up to its bug, and its fix shown if it has one. @param {string} trySample @returns {Take} */
const bugFound = (trySample) => async (page) => {
  await openPlayground(page, "p=boj-2206&mode=code&language=javascript");
  const film = new Film();
  const [find, running] = [page.locator("button.find"), page.locator(".cm-line.at-step")];
  const showFix = page.locator(".part.fix .link");
  await page.getByRole("button", { name: trySample }).click();
  await page.locator(".cm-line span", { hasText: "const" }).first().waitFor();
  await film.shoot(page, 1500);
  // A key press first, so that the button shows its focus ring.
  await page.keyboard.press("Shift");
  await find.focus();
  await film.shoot(page, 700);
  await find.press("Enter");
  await page.locator(".part.fix").waitFor();
  await page.locator(".part.fix progress").waitFor({ state: "detached", timeout: 120_000 });
  await find.blur();
  await page.keyboard.press("[");
  await running.waitFor();
  await film.shoot(page, 1500);
  while (await running.isVisible()) {
    await film.shoot(page, 100);
    await page.keyboard.press(".");
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await film.shoot(page, 4000);
  if (await showFix.isVisible()) {
    await showFix.click();
    await page.locator(".line-note.added").first().waitFor();
    await film.shoot(page, 4000);
  }
  return film.gif();
};

const wide = { viewport: { width: 1440, height: 860 }, locale: "en-US" };
const narrow = { ...wide, viewport: { width: 1300, height: 740 } };
const column = { ...wide, viewport: { width: 440, height: 740 }, deviceScaleFactor: 1.5 };
const korean = { locale: "ko-KR" };

/** @type {[file: string, settings: import("@playwright/test").BrowserContextOptions, take: Take][]} */
const pictures = [
  [
    "path.gif",
    column,
    board(
      "programmers-1844",
      "111011111/111010101/101110111/100000110/111110111/001010001/111011101",
    ),
  ],
  [
    "regions.gif",
    column,
    board("leetcode-695", "110011101/110001101/000100001/011110000/001100111/100000011/110111001"),
  ],
  [
    "house.gif",
    column,
    board("leetcode-317", "000020001/010020000/002220000/000000020/000000020/022200000/000100000"),
  ],
  ["figure.png", column, figureInPost],
  ["figure.ko.png", { ...column, ...korean }, figureInPost],
  ["find-my-bug.gif", narrow, bugFound("Try a wrong program")],
  ["find-my-bug.ko.gif", { ...narrow, ...korean }, bugFound("틀린 코드로 체험하기")],
  ["playground.png", wide, playground("p=boj-2206")],
  ["mistake.png", { ...wide, colorScheme: "dark" }, playground("p=boj-2206&mistake=flat-visited")],
];

/** Takes the pictures in `docs/pictures` afresh: all, or those named. @param {string[]} names */
export default async function takePictures(names) {
  await build();
  const browser = await chromium.launch({ executablePath: findChromium() });
  for (const [name, settings, take] of pictures) {
    if (names.length > 0 && !names.includes(name)) continue;
    say(`Taking ${name}…`);
    const page = await browser.newPage(settings);
    writeFileSync(join(root, "docs/pictures", name), await take(page));
    await page.close();
  }
  await browser.close();
}
