import { existsSync } from "node:fs";
import { chromium, firefox, webkit } from "@playwright/test";
import { run, runPackage, say, which } from "./process.mjs";

const usualChromes = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
];

// Ubuntu has apt too, but its browsers are snaps.
const canUseApt =
  existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release") && process.getuid?.() === 0;

const findChrome = () =>
  process.env.CHROME_PATH ??
  which("google-chrome", "google-chrome-stable", "chromium", "chromium-browser") ??
  usualChromes.find(existsSync);

/** How to find each browser that the system has, Debian's packages of it, and Playwright's build. */
const browsers = {
  // The whole browser, as users have it, for the benchmark and the pictures.
  chrome: { find: findChrome, packages: ["chromium", "fonts-noto-cjk"], playwright: chromium },
  // The tests prefer the headless shell: the window that Chrome builds costs as much as a test.
  chromium: {
    find: () =>
      process.env.CHROME_PATH ??
      which("chromium-headless-shell") ??
      (canUseApt ? undefined : findChrome()),
    packages: ["chromium-headless-shell", "fonts-noto-cjk"],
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
  if (canUseApt) {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
    const packages = missing.flatMap((name) => browsers[name].packages);
    run("apt-get", ["update"], options);
    run("apt-get", ["install", "--yes", "--no-install-recommends", ...packages], options);
  } else {
    // Their system libraries need sudo, which only a build server may be asked for.
    const builds = missing.map((name) => browsers[name].playwright.name());
    runPackage("playwright", ["install", ...(process.env.CI ? ["--with-deps"] : []), ...builds]);
  }
}

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function findChromium() {
  installBrowsers("chrome");
  return systemBrowser("chrome") ?? chromium.executablePath();
}
