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

/** Serves the pages as a build from that repository writes them, or from none. */
const builtFrom = (page, repository) =>
  page.route("**/*.html", async (route) => {
    const response = await route.fetch();
    const tag = repository ? `<meta name="repository" content="${repository}">` : "";
    const bare = (await response.text()).replace(/<meta name="repository".*?>/, "");
    await route.fulfill({ response, body: bare.replace("</head>", `${tag}</head>`) });
  });

for (const file of ["index.html", "tutorial.html", "lesson.html"]) {
  test(`${file} links to its docs and source where the build knows them`, async ({
    page,
    site,
  }) => {
    const link = (name) => page.getByRole("link", { name, exact: true });
    async function open(repository) {
      await builtFrom(page, repository);
      await page.goto(site + file);
      if (file === "index.html") await unfold(page, "More");
      await expect(link("Licences")).toBeVisible();
    }
    await open();
    await expect(page.getByText("Source code")).toBeHidden();

    const repository = "https://git.example/class/gridwave";
    await open(repository);
    await expect(link("Source code")).toHaveAttribute("href", repository);
    await expect(link("Docs")).toHaveAttribute("href", `${repository}/blob/HEAD/README.md#docs`);
  });
}
