// What posts and browsers hold from release 0.1.0, through documented names alone. Add to these
// tests, and never loosen one.
import { expect, test } from "./fixtures.js";

const solutionOf = (figure) =>
  figure.evaluate(({ solution }) => solution && { ...solution, path: [...(solution.path ?? [])] });
const answers = (figure, fields) => expect.poll(() => solutionOf(figure)).toMatchObject(fields);
const slider = (owner) => owner.getByRole("slider").first();

test("a figure's attributes, text, solution and event", async ({ page, site, publish }) => {
  await page.setViewportSize({ width: 600, height: 3000 });
  const small = 'problem="boj-2206" grid="00110/10010"';
  await page.goto(
    publish(`<script>heard = []; addEventListener("solve", (event) => heard.push(event))</script>
      <script src="${site}gridwave.js" defer></script>
      <grid-wave id="plain" ${small} step="3"></grid-wave>
      <grid-wave id="ends" ${small} breaks="2" start="0,1" goal="0,4" step="999"
        lang="ko" theme="dark" site="https://example.org/grid/"></grid-wave>
      <grid-wave id="text" problem="boj-14442" controls="none" readonly site="">
        2 3 2
        011
        110
      </grid-wave>
      <grid-wave id="wrong" problem="boj-2206" mistake="flat-visited" step="2"></grid-wave>
      <grid-wave id="moving" ${small} autoplay loop></grid-wave>`),
  );
  const [plain, ends, text, wrong, moving] = await page.locator("grid-wave").all();

  await answers(plain, { kind: "path", output: "6", rows: 2, cols: 5, path: [0, 1, 6, 7, 8, 9] });
  await expect(slider(plain)).toHaveValue("3");
  const link = (figure) => figure.locator("a[href*='#p=']");
  await expect(link(plain)).toHaveAttribute("href", /index\.html#p=boj-2206&g=00110\/10010/);

  await answers(ends, { output: "4", path: [1, 2, 3, 4] });
  await expect(slider(ends)).toHaveValue("19");
  await expect(link(ends)).toHaveAttribute("href", /^https:\/\/example\.org\/grid\/.*breaks=2/);
  await expect(ends.getByRole("button", { name: "재생" })).toBeVisible();

  await answers(text, { output: "4" });
  await expect(slider(text).or(link(text))).toHaveCount(0);

  await answers(wrong, { output: "6", rows: 2, cols: 5 });
  await expect(slider(wrong)).toHaveValue("2");
  await expect(moving.getByRole("button", { name: "Pause" })).toBeVisible();

  const heard = () =>
    page.evaluate(() =>
      window.heard
        .filter(({ target }) => target.id === "plain")
        .map(({ detail }) => (detail ? detail.output : detail)),
    );
  await plain.evaluate((figure) => figure.setAttribute("grid", "00/00"));
  await expect.poll(heard).toEqual(["6", "3"]);
  await plain.evaluate((figure) => figure.setAttribute("grid", "00/07"));
  await expect.poll(heard).toEqual(["6", "3", null]);
  expect(await solutionOf(plain)).toBeUndefined();
});

for (const address of ["", "index.html", "embed.html", "offline.html"]) {
  test(`a link to /${address} opens at its step`, async ({ page, site }) => {
    await page.goto(`${site}${address}#p=boj-14442&g=00110/10010&breaks=2&goal=0,4&step=4`);
    await answers(page.locator("grid-wave").first(), { output: "5", path: [0, 1, 2, 3, 4] });
    await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("4");
  });
}

for (const [draft, solution] of [
  ["p=cses-1193&g=100/001&start=1,0&goal=0,2", { output: "YES\n3\nRUR", path: [3, 4, 1, 2] }],
  ["p=boj-2206&z=i5pkX8DAzyDCyMHC1OigIECAAgA", { output: "34", rows: 15, cols: 20 }],
]) {
  test(`the draft ${draft} opens, in the saved language`, async ({ page, site }) => {
    await page.goto(`${site}licences.txt`);
    await page.evaluate((kept) => {
      localStorage.setItem("gridwave.draft", kept);
      localStorage.setItem("gridwave.language", "ko");
    }, draft);
    for (const _visit of ["first", "second"]) {
      await page.goto(site);
      await answers(page.locator("grid-wave").first(), solution);
      await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    }
  });
}
