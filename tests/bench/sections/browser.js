import { chromium } from "@playwright/test";
import { findChromium } from "../../../scripts/browser.mjs";
import { serveSite } from "../../browser/servers.js";
import { inverted, scattered, textOf, town } from "../grids.js";
import { timeOfPaste, usePlayground } from "../in-page.js";
import { table } from "../measure.js";

export const title = "In the browser";

const ms = (time) => `${Math.round(time)} ms`;

async function onPage(browser, address, use, text, prepare) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, locale: "en-US" });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address);
  await page.locator(".listing").waitFor();
  const result = await page.evaluate(use, text);
  await page.close();
  return result;
}

/** Makes the page's worker believe that it has no spare core. */
function oneCore() {
  const Original = Blob;
  const lie = 'Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });';
  window.Blob = function Blob(parts, options) {
    return new Original(options?.type === "text/javascript" ? [lie, ...parts] : parts, options);
  };
}

export default async function measure() {
  const site = await serveSite();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu"],
  });
  const grid = scattered(1000, 0.25);
  const lines = [];
  for (const [problem, text] of [
    ["boj-2178", textOf(inverted(grid))],
    ["boj-2206", textOf(grid)],
    ["boj-16946", textOf(grid)],
  ]) {
    const took = await onPage(browser, `${site.address}#p=${problem}`, usePlayground, text);
    lines.push([
      `\`${problem}\``,
      ...[took.paste, took.shown, took.answered].map(ms),
      ...[took.pan, took.zoom, took.scrub].map((rate) => `${Math.round(rate)} fps`),
      took.longestTask ? ms(took.longestTask) : "under 50 ms",
    ]);
  }

  const house = [browser, `${site.address}#p=leetcode-317`, timeOfPaste];
  const buildings = textOf(town(scattered(1000, 0.15), 1000));
  const [alone, shared] = [
    await onPage(...house, buildings, oneCore),
    await onPage(...house, buildings),
  ];
  const version = browser.version();
  await browser.close();
  site.close();

  const headings = [
    "Problem",
    "Paste to painted answer",
    "Stroke painted",
    "Its answer painted",
    "Pan",
    "Zoom",
    "Scrub",
    "Longest task",
  ];
  return `Chromium ${version}\n\n${table(headings, lines)}

A house search with 1,000 buildings: ${ms(alone)} in one worker, ${ms(shared)} with a worker for each core.`;
}
