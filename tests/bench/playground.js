import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/browser.mjs";
import { usePlayground } from "./in-page.js";
import { table } from "./measure.js";

export const launch = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });

export const ms = (time) => `${Math.round(time)} ms`;

export async function onPage(browser, address, use, text, prepare) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, locale: "en-US" });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address);
  await page.locator(".listing").waitFor();
  const result = await page.evaluate(use, text);
  await page.close();
  return result;
}

/** Pastes, paints, pans, zooms and scrubs each `[problem, text]`, and gives the table. */
export async function playgroundTable(browser, site, inputs) {
  const lines = [];
  for (const [problem, text] of inputs) {
    const took = await onPage(browser, `${site.address}#p=${problem}`, usePlayground, text);
    lines.push([
      `\`${problem}\``,
      ...[took.paste, took.shown, took.answered].map(ms),
      ...[took.pan, took.zoom, took.scrub].map((rate) => `${Math.round(rate)} fps`),
      took.longestTask ? ms(took.longestTask) : "under 50 ms",
    ]);
  }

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
  return table(headings, lines);
}
