import { test as base, expect } from "@playwright/test";
import { Board } from "./board.js";
import { serveBlog, serveSite } from "./servers.js";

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

  /** Opens the playground at a fragment, and waits for its answer. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = "") => {
      await page.goto(site + (fragment && `#${fragment}`));
      const board = new Board(page);
      await expect.poll(() => board.output()).toBeDefined();
      return board;
    });
  },
});

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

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
