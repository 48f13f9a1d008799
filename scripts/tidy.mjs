// clang-tidy spends seconds on the standard headers of each file, and little on the file itself. So
// files are first tried joined into one, and only those that draw a complaint are tried again.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { complaintsOf } from "./jobs.mjs";
import { root, run } from "./process.mjs";

/**
 * Files that compile with the same flags.
 * @typedef {object} Group
 * @property {string[]} flags
 * @property {NodeJS.ProcessEnv} env
 * @property {string} [config]
 * @property {boolean} [programs] each is a whole program, so their names must be kept apart
 */

const project = ["-std=c++23", `-I${join(root, "cpp")}`];
let joinedCount = 0;

/** @param {string} file @param {NodeJS.ProcessEnv} env @returns {Group} */
function groupFor(file, env) {
  if (file.startsWith("cpp/wasm/")) {
    run("embuilder", ["build", "sysroot"], { env, quiet: true });
    const flags = run("em++", ["--cflags", "-msimd128"], { env, quiet: true }).trim().split(" ");
    return { env, flags: [...project, ...flags, "-DGRIDWAVE_FAMILY=path"] };
  }
  if (file.startsWith("web/")) {
    return {
      env,
      flags: ["-std=c++17"],
      config: "web/families/.clang-tidy",
      programs: true,
    };
  }
  const catch2 = `-isystem${env.CMAKE_PREFIX_PATH}/include`;
  return { env, flags: [...project, `-I${join(root, "tests/cpp")}`, catch2] };
}

/** @param {string} file @param {Group} group */
function tidyOne(file, { flags, env, config = ".clang-tidy" }) {
  const args = ["--quiet", `--config-file=${config}`, file, "--", "-ferror-limit=0", ...flags];
  return complaintsOf("clang-tidy", args, env);
}

/**
 * Writes the files as one, and says which file each of its lines is from.
 * @param {string[]} files
 * @param {Group} group
 */
function joinFiles(files, { programs }) {
  const parts = files.map((file, index) => {
    const text = readFileSync(join(root, file), "utf8");
    const includes = text.match(/^#include .*/gm)?.join("\n") ?? "";
    return programs ? `${includes}\nnamespace program_${index} {\n${text}\n}` : text;
  });
  const path = join(root, `build/lint/joined-${process.pid}-${joinedCount++}.cpp`);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, parts.join("\n"));
  return { path, owners: parts.flatMap((part, index) => part.split("\n").map(() => files[index])) };
}

/** @param {string[]} files @param {Group} group @returns {Promise<string[]>} */
async function tidyTogether(files, group) {
  const alone = () => Promise.all(files.map((file) => tidyOne(file, group)));
  if (files.length === 1) return alone();
  const { path, owners } = joinFiles(files, group);
  const complaints = await tidyOne(path, group);
  rmSync(path);
  if (!complaints) return [];

  // Either a file has a fault, or it shares a private name with another and is fine on its own.
  const lines = [...complaints.matchAll(/joined-[\d-]+\.cpp:(\d+):\d+: error/g)];
  const suspects = [...new Set(lines.map(([, line]) => owners[Number(line) - 1]))];
  const inHeaders = complaints.match(/^\S+\.hpp:\d+:\d+: error: (?!.*clang-diagnostic).*/gm) ?? [];
  if (suspects.length === 0 && inHeaders.length > 0) return [complaints];
  if (suspects.length === 0 || suspects.length === files.length) return alone();
  return [...inHeaders, ...(await tidyTogether(suspects, group))];
}

/**
 * Headers are checked through the sources that include them, or alone if no source is given.
 * @param {string[]} files from the root of the checkout
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string>} the complaints, if any
 */
export async function tidy(files, env) {
  const sources = files.filter((file) => file.endsWith(".cpp"));
  if (sources.length === 0) {
    return (await Promise.all(files.map((file) => tidyOne(file, groupFor(file, env))))).join("");
  }
  // The slowest first, so that the cores finish together.
  const groups = [/^tests\//, /^cpp\/(?!wasm\/)/, /^cpp\/wasm\//, /^web\//]
    .map((pattern) => sources.filter((file) => pattern.test(file)))
    .filter((members) => members.length > 0);
  const found = await Promise.all(
    groups.map((members) => tidyTogether(members, groupFor(members[0], env))),
  );
  return [...new Set(found.flat())].filter(Boolean).join("\n");
}
