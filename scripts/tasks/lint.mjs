import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { gatherFamilies } from "../families.mjs";
import { complaintsOf } from "../jobs.mjs";
import { buildListings } from "../listings.mjs";
import { packageCommand, root, Stop, say } from "../process.mjs";
import { cppFiles } from "../sources.mjs";
import { tidy } from "../tidy.mjs";
import { fullToolchain } from "../toolchain.mjs";
import { buildWasm } from "../wasm.mjs";

/** @param {string} path @param {string[]} named files and folders; none means all */
function isAmong(path, named) {
  return named.length === 0 || named.some((name) => !relative(name, path).startsWith(".."));
}

/** @param {string[]} named */
const cppAmong = (named) => cppFiles().filter((file) => isAmong(join(root, file), named));

/**
 * The slowest first. Each resolves to its complaints, if it has any.
 * @type {Record<string, (named: string[]) => Promise<string>>}
 */
const linters = {
  "clang-tidy": (named) => tidy(cppAmong(named), fullToolchain()),
  tsc: () => complaintsOf(packageCommand("tsc"), []),
  biome: (named) =>
    complaintsOf(packageCommand("biome"), [
      "check",
      "--error-on-warnings",
      "--no-errors-on-unmatched",
      ...named,
    ]),
  async "clang-format"(named) {
    const files = cppAmong(named);
    if (files.length === 0) return "";
    return complaintsOf("clang-format", ["--dry-run", "--Werror", ...files], fullToolchain());
  },
  actionlint: () => complaintsOf("actionlint", [], fullToolchain()),
};

/** `npm run lint` runs all; `npm run lint -- clang-tidy cpp/text` runs one. @param {string[]} args */
export default async function lint(args) {
  const all = Object.keys(linters);
  const chosen = all.filter((name) => args.includes(name));
  const names = chosen.length > 0 ? chosen : all;
  const named = args
    .filter((arg) => !all.includes(arg))
    .map((arg) => resolve(process.env.INIT_CWD ?? "", arg));
  const missing = named.find((path) => !existsSync(path));
  if (missing) throw new Stop(`There is no ${missing}. The linters are ${all.join(", ")}.`);

  // The TypeScript imports what these generate, and some listings are made from one text.
  if (names.includes("tsc")) await buildWasm();
  gatherFamilies();
  await buildListings();
  say(`Running ${names.join(", ")}…`);
  const complaints = await Promise.all(names.map((name) => linters[name](named)));
  const failed = names.filter((_, index) => complaints[index]);
  if (failed.length === 0) return say("No complaints.");
  console.error(complaints.filter(Boolean).join("\n"));
  throw new Stop(`${failed.join(", ")} complained. "npm run format" mends layout.`);
}
