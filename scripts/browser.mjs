import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { run, runPackage, say, which } from "./process.mjs";

const macChrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function installedChromium() {
  return (
    process.env.CHROME_PATH ??
    which("google-chrome", "google-chrome-stable", "chromium", "chromium-browser") ??
    [macChrome, chromium.executablePath()].find(existsSync)
  );
}

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function findChromium() {
  if (installedChromium()) return installedChromium();
  if (process.getuid?.() === 0 && which("apt-get")) {
    say("Installing Debian's Chromium…");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update"], { env, quiet: true });
    run("apt-get", ["install", "--yes", "chromium", "fonts-noto-cjk"], { env, quiet: true });
  } else {
    say("Installing Playwright's Chromium…");
    runPackage("playwright", ["install", "chromium"]);
  }
  return installedChromium();
}
