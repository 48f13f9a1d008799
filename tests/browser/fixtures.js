import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { systemBrowser } from "../../scripts/browser.mjs";
import { Board } from "./board.js";
import { launchFirefox } from "./firefox.js";
import { serveBlog, serveSite } from "./servers.js";
import { Tab } from "./tab.js";
import { launchWebKit } from "./webkit.js";

export { expect };

export const fitsPhones = '<meta name="viewport" content="width=device-width">';

const served = (serve, offered) => [
  async ({ browserName: _ }, use) => {
    const server = await serve();
    await use(server[offered]);
    server.close();
  },
  { scope: "worker" },
];

export const test = base.extend({
  site: served(serveSite, "address"),
  publish: served(serveBlog, "publish"),

  /** Playwright drives only its own builds of Firefox and WebKit, so the system's get drivers. */
  browser: [
    async ({ playwright, browserName }, use) => {
      const launch = { firefox: launchFirefox, webkit: launchWebKit }[browserName];
      const program = launch && systemBrowser(browserName);
      const browser = await (program ? launch(program) : playwright[browserName].launch());
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 0 },
  ],

  /** Every test also fails on an uncaught error, or a request that leaves this machine. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error.stack ?? error)));
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url()))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Stands for `page` in a test that is tagged `@everywhere`. */
  tab: async ({ browser, viewport, locale }, use) => {
    const page = await browser.newPage({ viewport, locale });
    await use(new Tab(page));
    await page.close();
  },

  /** Opens a post on another origin that loads our script, and gives its first figure. */
  post: async ({ page, site, publish }, use) => {
    await use(async (body) => {
      const script = `<script src="${site}gridwave.js" defer></script>`;
      await page.goto(publish(fitsPhones + script + body));
      return new Board(page);
    });
  },

  /** Opens the playground at a fragment, waits for its answer, and unfolds its input. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = "") => {
      await page.goto(site + (fragment && `#${fragment}`));
      const board = new Board(page);
      await expect.poll(() => board.output()).toBeDefined();
      // A key ends a first visit's wave.
      await page.keyboard.press("Shift");
      // My code takes the place of the welcome, and so of its button.
      if (fragment.includes("mode=code")) return board;
      if ((await page.locator(".folded").count()) && !(await page.locator("#input").isVisible())) {
        await page.locator(".try").click();
        await page.locator("#input").blur();
      }
      return board;
    });
  },
});

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The header's button, which names the problem on show and opens the picker. */
export const currentProblem = (page) => page.locator(".current-problem");

export const showsProblem = (page, id) => expect(currentProblem(page)).toHaveAttribute("value", id);

/** Goes to a problem through the picker. */
export async function choose(page, id, press = (control) => control.click()) {
  await press(currentProblem(page));
  await press(page.locator(`.picker [value="${id}"]`));
  await showsProblem(page, id);
}

/** Opens a menu by its name, such as "More". */
export const unfold = (page, name) => page.locator(`summary[aria-label="${name}"]`).click();

/** Opens the share dialog, and chooses a place in it. */
export async function share(page, place) {
  await button(page, "Share or embed").click();
  if (place) await page.getByRole("radio", { name: place }).check();
}

/** The share dialog's link or markup. */
export const snippet = (page) => page.getByLabel("Text to copy");

/** Loads an address, where a change of fragment alone would keep the page. */
export async function visitAfresh(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

export async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Pastes as a user does, wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

export async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize().width);
}

/** Axe runs every rule. It is spared a second tab, and describing each element that passes. */
export async function expectAccessible(page) {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  const { violations } = await axe.exclude("iframe[sandbox]").analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

/** A judge's input with no walls. */
export const openGrid = (rows, cols) => `${rows} ${cols}\n${`${"0".repeat(cols)}\n`.repeat(rows)}`;
