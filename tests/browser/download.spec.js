import { gzipSync } from "node:zlib";
import { problemTable } from "../../web/engine/problems.ts";
import { problemWords } from "../../web/families/problems.ts";
import { Board } from "./board.js";
import { expect, test } from "./fixtures.js";

const firstOfEachFamily = new Map(problemTable.toReversed().map(({ kind, id }) => [kind, id]));

const cases = [["a first visit", "index.html", 280_000]];
for (const id of firstOfEachFamily.values()) {
  const rows = problemWords[id].examples[0].grid.replaceAll("#", "%23");
  cases.push([id, `index.html#p=${id}`, 280_000], [id, `embed.html#p=${id}&g=${rows}`, 120_000]);
}

for (const [id, file, budget] of cases) {
  const name = `${file.split("#")[0]} for ${id}`;
  test(`${name} downloads at most ${budget} gzipped bytes unasked`, async ({ page, site }) => {
    const addresses = new Set();
    let lastRequest = 0;
    page.on("request", (request) => {
      if (request.url().startsWith("http")) addresses.add(request.url());
      lastRequest = Date.now();
    });
    await page.goto(site + file);
    await expect.poll(() => new Board(page).output()).toBeDefined();
    // What is fetched after the answer counts too, so wait until the page has fallen quiet.
    if (file.startsWith("index.html")) await page.locator(".listing").waitFor();
    const shown = Date.now();
    await expect.poll(() => Date.now() - Math.max(shown, lastRequest)).toBeGreaterThan(500);

    addresses.add(await page.locator("link[rel=icon]").evaluate(({ href }) => href));
    let bytes = 0;
    for (const address of addresses) {
      bytes += gzipSync(await (await page.request.get(address)).body()).length;
    }
    console.log(`${name}: ${bytes} gzipped bytes`);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}
