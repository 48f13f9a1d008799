import { pathToFileURL } from "node:url";
import { expect, test, unfold } from "./fixtures.js";
import { siteFolder } from "./servers.js";

test("the playground links to the licences, even as one file on a disk", async ({ page, site }) => {
  for (const address of [site, pathToFileURL(`${siteFolder}offline.html`).href]) {
    await page.goto(address);
    await unfold(page, "More");
    const opened = page.waitForEvent("popup");
    await page.getByRole("link", { name: "Licences" }).click();
    await expect((await opened).locator("body")).toContainText("==== Gridwave ====");
  }
});

test("so do the tutorial and the lesson", async ({ page, site }) => {
  for (const file of ["tutorial.html", "lesson.html"]) {
    await page.goto(site + file);
    await page.getByRole("link", { name: "Licences" }).click();
    await expect(page.locator("body")).toContainText("==== pyodide ====");
  }
});
