import fc from "fast-check";
import { damaged, everyKey, links, packed } from "../js/damaged-links.js";
import { Board } from "./board.js";
import { button, expect, test } from "./fixtures.js";
import { MyCode } from "./my-code.js";

const go = (page, link) => page.evaluate((fragment) => location.assign(`#${fragment}`), link);

for (const file of ["index.html", "offline.html"]) {
  test(`${file} opens the grid of a link whose code or input is damaged, and says so`, async ({
    page,
    site,
  }) => {
    const [board, alert] = [new Board(page), page.getByRole("alert")];
    await page.goto(`${site}${file}#${links.cases.slice(0, -3)}`);
    await expect(alert).toContainText("its input could not be opened");
    await board.holds("10/01");
    await go(page, `${links.code}.`);
    await expect(alert).toContainText("its code could not be opened");
    await go(page, links.code.replace(/[&=]/g, encodeURIComponent));
    await expect(new MyCode(page).editor).toContainText("console.log(3);");
    await expect(alert).toHaveText("");
    await button(page, "Explore").click();
    await go(page, `${links.cases.slice(0, -3)}&mode=present`);
    await expect(alert).toContainText("its input could not be opened");
    await button(page, "Close").click();
    await expect(alert).toHaveCount(0);
  });
}

for (const file of ["index.html", "embed.html"]) {
  test(`${file} goes on working after each key of each link is damaged`, async ({ page, site }) => {
    const board = new Board(page);
    await page.goto(`${site}${file}#p=programmers-1844&g=11`);
    await board.answers("2");
    for (const [seed, [kind, key]] of everyKey.entries()) {
      const [link] = fc.sample(damaged(kind, key), { seed, numRuns: 1 });
      await go(page, link);
      await page.waitForFunction(() => {
        const { session } = document.querySelector("grid-wave") ?? {};
        const notice = document.querySelector("[role=alert]")?.textContent.trim();
        const isOther = session?.board?.problem.id !== "programmers-1844";
        return notice || (session?.error ? session.phrase(session.error) : isOther);
      });
      await go(page, `p=programmers-1844&g=${"1".repeat(seed + 3)}`);
      await page.waitForFunction(
        (output) => document.querySelector("grid-wave")?.solution?.output === output,
        `${seed + 3}`,
      );
    }
  });
}

test("a short link whose input is past the limit opens its grid, and says so", async ({
  page,
  open,
}) => {
  const input = packed(`A title\n${"1\n4096\n0 0\n1 2\nx\n".repeat(200)}`);
  const board = await open(`p=boj-7562&g=A../..B/...&input=${input}`);
  await board.answers("1");
  await expect(page.getByRole("alert")).toContainText("100000000 cells in all");
});
