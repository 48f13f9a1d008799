import { existsSync } from "node:fs";
import { chromium, firefox, webkit } from "@playwright/test";
import { run, runPackage, say, which } from "./process.mjs";

const usualChromes = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
];

/** How to find each browser that the system has, Debian's packages of it, and Playwright's build. */
const browsers = {
  chromium: {
    find: () =>
      process.env.CHROME_PATH ??
      which("google-chrome", "google-chrome-stable", "chromium", "chromium-browser") ??
      usualChromes.find(existsSync),
    packages: ["chromium", "fonts-noto-cjk"],
    playwright: chromium,
  },
  firefox: {
    find: () => which("firefox-esr"),
    packages: ["firefox-esr"],
    playwright: firefox,
  },
  webkit: {
    find: () => which("xvfb-run") && which("WebKitWebDriver"),
    packages: ["webkit2gtk-driver", "xvfb", "xauth"],
    playwright: webkit,
  },
};

/** @typedef {keyof typeof browsers} BrowserName */

/** The system's own copy of a browser; of WebKit, its WebDriver. @param {BrowserName} name */
export const systemBrowser = (name) => browsers[name].find();

/** Installs those that are missing: Debian's as root, or else Playwright's. @param {BrowserName[]} names */
export function installBrowsers(...names) {
  const missing = names.filter(
    (name) => !systemBrowser(name) && !existsSync(browsers[name].playwright.executablePath()),
  );
  if (missing.length === 0) return;
  say(`Installing ${missing.join(", ")}…`);
  // Ubuntu has apt too, but its browsers are snaps.
  const isDebian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  if (isDebian && process.getuid?.() === 0) {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
    const packages = missing.flatMap((name) => browsers[name].packages);
    run("apt-get", ["update"], options);
    run("apt-get", ["install", "--yes", "--no-install-recommends", ...packages], options);
  } else {
    // Their system libraries need sudo, which only a build server may be asked for.
    runPackage("playwright", ["install", ...(process.env.CI ? ["--with-deps"] : []), ...missing]);
  }
}

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function findChromium() {
  installBrowsers("chromium");
  return systemBrowser("chromium") ?? chromium.executablePath();
}
