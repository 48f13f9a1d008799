import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/process.mjs";
import { serveSite } from "../../browser/servers.js";
import { bundled } from "../bundled.js";
import { timeOfPaste } from "../in-page.js";
import { answer } from "../library.js";
import { race, table, time } from "../measure.js";
import { folder, runOn } from "../native.js";
import { launch, ms, onPage } from "../playground.js";

export const title = "The library, the command and the page";

const { problems, inputsOf } = await bundled("inputs", "tests/bench/inputs.js");
const file = join(folder, "input.txt");
const cli = join(root, "dist/cli.js");
const node = (...args) => runOn(file, process.execPath, ...args).stdout;

export default async function measure() {
  mkdirSync(folder, { recursive: true });
  const [site, browser] = [await serveSite(), await launch()];
  const rows = [];
  for (const problem of problems) {
    const { id, side } = problem;
    const { text } = (await inputsOf(problem, ["random"]).next()).value;
    writeFileSync(file, text);
    const [library] = await race([() => answer(id, text)], { seconds: 0.2 });
    const [command] = await race([() => node(cli, "solve", id)], { seconds: 0.5 });
    assert.equal(command.result, `${library.result}\n`);
    const page = await onPage(browser, `${site.address}#p=${id}`, timeOfPaste, text);
    rows.push([`\`${id}\``, side, time(library.ms), ms(command.ms), ms(page)]);
  }
  await browser.close();
  site.close();
  const [bare] = await race([() => node("--eval", "0")], { seconds: 1 });
  const headings = ["Problem", "Side", "`answer`", "`gridwave solve`", "A first paste in the page"];
  return `${table(headings, rows)}\n\nNode alone takes ${ms(bare.ms)} to start.`;
}
