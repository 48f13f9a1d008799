import { gzipSync } from "node:zlib";
import { Board } from "./board.js";
import { expect, test } from "./fixtures.js";

for (const [file, budget] of [
  ["index.html", 110_000],
  ["embed.html#p=boj-2206&g=00110/10010", 90_000],
]) {
  test(`${file} downloads at most ${budget} gzipped bytes before its first answer`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
      addEventListener("solve", () => Object.assign(window, { before: fetched() }), { once: true });
    });
    await page.goto(site + file);
    await expect.poll(() => new Board(page).output()).toBeDefined();
    const addresses = [site + file, `${site}icon.svg`, ...(await page.evaluate(() => before))];
    let bytes = 0;
    for (const address of new Set(addresses.filter((address) => address.startsWith("http")))) {
      bytes += gzipSync(await (await page.request.get(address)).body()).length;
    }
    console.log(`${file.split("#")[0]}: ${bytes} gzipped bytes`);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}
