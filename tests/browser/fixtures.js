import { test as base, expect } from "@playwright/test";
import { systemBrowser } from "../../scripts/browser.mjs";
import { Board } from "./board.js";
import { withFirefox } from "./firefox.js";
import { serveBlog, serveSite } from "./servers.js";
import { Tab } from "./tab.js";
import { withWebKit } from "./webkit.js";

export { expect };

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
  tab: async ({ playwright, browserName, launchOptions, viewport, locale }, use) => {
    const drive = { firefox: withFirefox, webkit: withWebKit }[browserName];
    const program = drive && systemBrowser(browserName);
    if (program) return drive(program, viewport, (page) => use(new Tab(page)));
    const browser = await playwright[browserName].launch(launchOptions);
    await use(new Tab(await browser.newPage({ viewport, locale })));
    await browser.close();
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

/** A judge's input with no walls. */
export const openGrid = (rows, cols) => `${rows} ${cols}\n${`${"0".repeat(cols)}\n`.repeat(rows)}`;
