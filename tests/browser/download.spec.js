import { gzipSync } from "node:zlib";
import { problemTable } from "../../web/engine/problems.ts";
import { problemWords } from "../../web/families/problems.ts";
import { Board } from "./board.js";
import { expect, test } from "./fixtures.js";

const ceilings = {
  "index.html": { bytes: 320_000, requests: 20 },
  "embed.html": { bytes: 120_000, requests: 8 },
};

const firstOfEachFamily = new Map(problemTable.toReversed().map(({ kind, id }) => [kind, id]));

const visits = [["index.html", "a first visit", ""]];
for (const id of firstOfEachFamily.values()) {
  const rows = problemWords[id].examples[0].grid.replaceAll("#", "%23");
  visits.push(["index.html", id, `#p=${id}`], ["embed.html", id, `#p=${id}&g=${rows}`]);
}

const withinKilobytes = (size) => ({ bytes: size * 1000, requests: 12 });
const mistake = "#p=boj-2206&mistake=flat-visited";
visits.push(
  ["embed.html", "an exercise", "#p=boj-2206&g=00110/10010&quiz=answer", withinKilobytes(160)],
  ["embed.html", "a mistake", mistake, withinKilobytes(300)],
  ["embed.html", "a counterexample", `${mistake}&quiz=counterexample`, withinKilobytes(340)],
);

for (const [file, name, fragment, ceiling = ceilings[file]] of visits) {
  test(`${file} for ${name} keeps under its ceiling`, async ({ page, site }) => {
    const addresses = new Set();
    let lastRequest = 0;
    page.on("request", (request) => {
      if (request.url().startsWith("http")) addresses.add(request.url());
      lastRequest = Date.now();
    });
    await page.goto(site + file + fragment);
    await expect.poll(() => new Board(page).output()).toBeDefined();
    if (file === "index.html") {
      await page.keyboard.press("Shift");
      await page.locator(".listing").waitFor();
      await expect(page.locator("#input")).not.toHaveValue("");
    }
    // What is fetched after the answer counts too, so wait until the page has fallen quiet.
    const shown = Date.now();
    await expect.poll(() => Date.now() - Math.max(shown, lastRequest)).toBeGreaterThan(500);

    addresses.add(await page.locator("link[rel=icon]").evaluate(({ href }) => href));
    let bytes = 0;
    for (const address of addresses) {
      bytes += gzipSync(await (await page.request.get(address)).body()).length;
    }
    console.log(`${file} for ${name}: ${bytes} gzipped bytes in ${addresses.size} requests`);
    expect(bytes).toBeLessThanOrEqual(ceiling.bytes);
    expect(addresses.size).toBeLessThanOrEqual(ceiling.requests);
  });
}
