import { serveSite } from "../../browser/servers.js";
import { bundled } from "../bundled.js";
import { scattered, textOf, town } from "../grids.js";
import { timeOfPaste } from "../in-page.js";
import { launch, ms, onPage, playgroundTable } from "../playground.js";

export const title = "In the browser";

/** Makes the page's worker believe that it has no spare core. */
function oneCore() {
  const Original = Blob;
  const lie = 'Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });';
  window.Blob = function Blob(parts, options) {
    return new Original(options?.type === "text/javascript" ? [lie, ...parts] : parts, options);
  };
}

export default async function measure() {
  const site = await serveSite();
  const browser = await launch();
  const { problems, inputsOf } = await bundled("inputs", "tests/bench/inputs.js");
  const inputs = [];
  // With a budget of breaks, so large a search has no playback to scrub.
  for (const problem of problems.filter(({ side, hasBudget }) => side >= 1000 && !hasBudget)) {
    inputs.push([problem.id, (await inputsOf(problem, ["random"]).next()).value.text]);
  }
  const painting = await playgroundTable(browser, site, inputs);

  const house = [browser, `${site.address}#p=leetcode-317`, timeOfPaste];
  const buildings = textOf(town(scattered(1000, 0.15), 1000));
  const [alone, shared] = [
    await onPage(...house, buildings, oneCore),
    await onPage(...house, buildings),
  ];
  const version = browser.version();
  await browser.close();
  site.close();

  return `Chromium ${version}\n\n${painting}

A house search with 1,000 buildings: ${ms(alone)} in one worker, ${ms(shared)} with a worker for each core.`;
}
