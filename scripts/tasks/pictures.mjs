import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../browser.mjs";
import { root, say } from "../process.mjs";
import build from "./build.mjs";

/** @type {[file: string, fragment: string, settings: import("@playwright/test").BrowserContextOptions][]} */
const pictures = [
  ["playground", "p=boj-2206", { locale: "en-US" }],
  ["playground.ko", "p=leetcode-317", { locale: "ko-KR" }],
  ["mistake", "p=boj-16946&mistake=counted-twice", { locale: "en-US", colorScheme: "dark" }],
];

/** Takes the pictures in `docs/pictures` afresh, from the real page. */
export default async function takePictures() {
  await build();
  const browser = await chromium.launch({ executablePath: findChromium() });
  for (const [name, fragment, settings] of pictures) {
    say(`Taking ${name}.png…`);
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, ...settings });
    await page.goto(`${pathToFileURL(join(root, "dist/site/offline.html"))}#${fragment}`);
    await page.locator(".count", { hasText: "/" }).waitFor();
    await page.locator(".listing").waitFor();
    await page.waitForTimeout(300);
    await page.screenshot({ path: join(root, "docs/pictures", `${name}.png`) });
  }
  await browser.close();
}
