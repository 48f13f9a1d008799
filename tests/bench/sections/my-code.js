import { chromium } from "@playwright/test";
import { findChromium } from "../../../scripts/browser.mjs";
import { MyCode } from "../../browser/my-code.js";
import { serveSite } from "../../browser/servers.js";
import { endless, flatVisited, right } from "../../js/sandbox/programs.js";
import { table } from "../measure.js";

export const title = "My code";

/** In the page: presses the button, and waits for the verdict or for the largest grids. */
function timeOfPress() {
  return new Promise((resolve) => {
    let longestTask = 0;
    new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    const began = performance.now();
    const end = (verdict) => {
      const seconds = (performance.now() - began) / 1000;
      // A long task is reported after it has ended.
      setTimeout(() => resolve({ verdict, seconds, longestTask }), 100);
    };
    let isCleared = false;
    new MutationObserver(() => {
      const card = document.querySelector(".verdict-card")?.textContent;
      const [verdict] = /Wrong answer|Out of time|largest/.exec(card) ?? [];
      isCleared ||= !verdict;
      if (isCleared && verdict) end(verdict);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    const buttons = [...document.querySelectorAll("button")];
    buttons.find(({ textContent }) => textContent.includes("Find my bug")).click();
  });
}

/** Opens a new page, and checks each source in turn, the first after `seconds` on the page. */
async function visit(context, address, sources, expected, seconds = 0) {
  const page = await context.newPage();
  await page.goto(address);
  const due = Date.now() + seconds * 1000;
  const presses = [];
  for (const source of sources) {
    await new MyCode(page).write(source);
    await page.waitForTimeout(Math.max(0, due - Date.now()));
    const press = await page.evaluate(timeOfPress);
    if (press.verdict !== expected) throw new Error(`${address} gave ${press.verdict}.`);
    presses.push(press);
  }
  // Or the next visit would open with this code.
  await page.evaluate(() => localStorage.clear());
  await page.close();
  return presses;
}

export default async function measure(languages = ["javascript", "python", "cpp", "c"]) {
  const site = await serveSite();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu"],
  });
  const rows = [];
  for (const language of languages) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 860 },
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const address = `${site.address}#p=boj-2206&mode=code&language=${language}`;
    const wrong = flatVisited[language];
    // The first visit downloads the runtime.
    await visit(context, address, [wrong], "Wrong answer");
    const presses = [
      ...(await visit(context, address, [wrong], "Wrong answer", 10)),
      ...(await visit(context, address, [wrong, `${wrong}\n`], "Wrong answer")),
      ...(await visit(context, address, [endless[language]], "Out of time", 10)),
      ...(await visit(context, address, [right[language]], "largest")),
    ];
    await context.close();
    const longest = Math.max(...presses.map(({ longestTask }) => longestTask));
    rows.push([
      language,
      ...presses.map(({ seconds }) => `${seconds.toFixed(1)} s`),
      longest ? `${Math.round(longest)} ms` : "under 50 ms",
    ]);
  }
  const version = browser.version();
  await browser.close();
  site.close();

  const headings = [
    "Language",
    "Press to shrunk grid, after 10 s on the page",
    "At once, from cold",
    "Again at once, after an edit",
    "An endless loop, after 10 s",
    "A right solution's first verdict, from cold",
    "Longest task",
  ];
  return `Chromium ${version}, on \`boj-2206\`, with the runtime already downloaded.\n\n${table(headings, rows)}`;
}
