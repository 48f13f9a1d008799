import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { installPackages } from "../packages.mjs";
import { root, Stop, say } from "../process.mjs";
import build from "./build.mjs";

const folder = join(root, "tests/bench");

/**
 * `npm run bench` runs every section; `npm run bench -- path house` runs those. A section is a file
 * in `tests/bench/sections` that exports a `title` and, by default, a function that gives Markdown.
 * @param {string[]} chosen
 */
export default async function bench(chosen) {
  const names = readdirSync(join(folder, "sections")).map((file) => parse(file).name);
  if (!chosen.every((name) => names.includes(name))) {
    throw new Stop(`The sections are ${names.join(", ")}.`);
  }
  installPackages(folder);
  await build();

  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const name of chosen.length > 0 ? chosen : names) {
    say(`Measuring ${name}…`);
    const section = await import(pathToFileURL(join(folder, "sections", `${name}.js`)).href);
    console.log(`\n## ${section.title}\n\n${await section.default()}`);
  }
}
