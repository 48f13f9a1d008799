// What My code does before the press.
import { packText } from "../../web/links/text.ts";
import { flatVisited, slowToCompile } from "../js/sandbox/programs.js";
import { button, expect, test, visitAfresh } from "./fixtures.js";
import { MyCode } from "./my-code.js";

const codeIn = (language) => `p=boj-2206&mode=code&language=${language}`;

/** Lists the requests that the page has sent to the sandbox's workers. */
const requestsOf = (page) => page.evaluate(() => requests);

const hasCompiled = async (page, text) =>
  (await requestsOf(page)).some(([, argument]) => (argument.source ?? argument).includes?.(text));

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.requests = [];
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (Array.isArray(message)) requests.push(message);
      postMessage.call(this, message, ...rest);
    };
  }),
);

/** A first press downloads the runtime. */
async function pressOnce(page) {
  const mine = new MyCode(page);
  await mine.write("?");
  expect((await mine.findBug()).verdict).toBe("compile-error");
  return mine;
}

/** Goes through a pause, and what it sets off. */
async function pause(page) {
  await page.clock.runFor(5000);
  await page.waitForTimeout(500);
}

test("no runtime is downloaded before the press", async ({ page, open }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.clock.install();
  await open(codeIn("python"));
  const mine = new MyCode(page);
  await mine.write(flatVisited.python);
  await expect(mine.verdict).toContainText("The first run downloads Python");
  await pause(page);

  // Nor after a download that was stopped.
  await page.route("**/runtimes/*.bin", () => {});
  const started = page.waitForRequest("**/runtimes/*.bin");
  expect(asked.filter((address) => /runtimes\/(?!index)/.test(address))).toEqual([]);
  await button(page, "Find my bug").click();
  await started;
  await button(page, "Stop").click();
  await pause(page);
  expect(asked.filter((address) => address.endsWith(".bin"))).toHaveLength(1);
});

test("a cached runtime starts and compiles, but runs nothing", async ({ page, open, site }) => {
  await open(codeIn("python"));
  const mine = await pressOnce(page);
  await visitAfresh(page, `${site}#${codeIn("python")}`);
  await mine.write(`${flatVisited.python}# mine`);
  await expect.poll(() => hasCompiled(page, "# mine")).toBe(true);
  const names = async () => (await requestsOf(page)).map(([name]) => name);
  expect(new Set(await names())).toEqual(new Set(["start", "examine"]));

  await page.locator(".workbench select").selectOption("javascript");
  await expect(page.locator("iframe[sandbox]")).toHaveCount(0);
});

test("nothing starts for a link's code, or out of sight", async ({ page, open, site }) => {
  await page.clock.install();
  await open(codeIn("python"));
  const mine = await pressOnce(page);
  await mine.write("# unseen");
  await button(page, "Explore").click();
  await pause(page);
  expect(await hasCompiled(page, "# unseen")).toBe(false);
  await button(page, "My code").click();
  await expect.poll(() => hasCompiled(page, "# unseen")).toBe(true);

  const code = await packText("# lent");
  await visitAfresh(page, `${site}#${codeIn("python")}&code=${code}`);
  await expect(mine.editor).toHaveText("# lent");
  await expect.poll(() => hasCompiled(page, "def shortest")).toBe(true);
  expect(await hasCompiled(page, "# lent")).toBe(false);
});

test("a press does not wait for a pause's compile of older text", async ({ page, open }) => {
  await open(codeIn("cpp"));
  const mine = await pressOnce(page);
  await mine.write(slowToCompile);
  await expect.poll(() => hasCompiled(page, "spin")).toBe(true);
  await mine.write(flatVisited.cpp);
  expect((await mine.findGrid()).verdict).toBe("wrong-answer");
});
