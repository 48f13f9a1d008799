// A short tour of each way that the site is used, in Chromium, Firefox and WebKit.

import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.js";
import { siteFolder } from "./servers.js";

const small = "p=boj-2206&g=00110/10010";
const packed = "p=boj-2206&z=i5pkX8DAzyDCyMHC1OigIECAAgA";

test("the playground solves, draws, plays and remembers @everywhere", async ({ tab, site }) => {
  await tab.goto(`${site}#${small}`);
  await tab.answers("6");
  await tab.click("#input");
  await tab.keyboard.press("ControlOrMeta+a");
  await tab.keyboard.type("010/000/010");
  await tab.answers("5");
  await tab.click("canvas");
  await tab.expect(() => find("grid-wave").solution.broken.length).toBe(1);
  await tab.click("button", "Play");
  await tab.shows("button", "Pause");
  await tab.shows(".listing", "queue");

  await tab.expect(() => location.hash).toBe("");
  await tab.reload();
  await tab.expect(() => find("grid-wave")?.solution?.broken.length).toBe(1);
  await tab.click("button", "Share or embed");
  await tab.shows("dialog", "Where is it going?");

  await tab.goto(`${site}index.html#p=leetcode-200`);
  await tab.click("button", "LeetCode 200");
  await tab.click("dialog input");
  await tab.keyboard.type("1293");
  await tab.keyboard.press("Enter");
  await tab.shows(".current-problem", "1293");
  const scrollsSideways = () =>
    [...document.querySelectorAll("html, body *:not(textarea)")]
      .filter(
        (element) => element.contains(find(".current-problem")) || element.contains(find(".rule")),
      )
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `${element.localName}.${element.className}`);
  expect(await tab.evaluate(scrollsSideways)).toEqual([]);
});

test("figures work in a post, a frame and a file @everywhere", async ({ tab, site, publish }) => {
  const post = `<script src="${site}gridwave.js" defer></script>
    <grid-wave problem="boj-2206" mistake="flat-visited"></grid-wave>`;
  const policy = `default-src 'self'; script-src ${site}gridwave.js 'wasm-unsafe-eval'`;
  for (const headers of [{}, { "content-security-policy": policy }]) {
    await tab.goto(publish(post, headers));
    await tab.answers("6");
    await tab.shows(".caption", "-1");
  }

  await tab.goto(`${site}embed.html#${packed}`);
  await tab.answers("34");

  await tab.goto(`${pathToFileURL(`${siteFolder}offline.html`)}#${packed}`);
  await tab.answers("34");
  await tab.click("button", "Share or embed");
  await tab.expect(() => find("dialog textarea")?.value).toMatch(/#p=boj-2206&.*z=/);
});
