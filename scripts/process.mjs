import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A failure that its message explains, with no need of a stack trace. */
export class Stop extends Error {}

/** Progress goes to stderr, because `npm pack --json` runs the build. @param {string} news */
export function say(news) {
  console.error(`▸ ${news}`);
}

/**
 * Runs a program in the checkout, with no shell.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, quiet?: boolean, cwd?: string }} [options]
 *   `quiet` shows the output only on failure.
 */
export function run(program, args, { env, quiet, cwd = root } = {}) {
  const result = spawnSync(program, args, {
    cwd,
    env,
    stdio: quiet ? "pipe" : ["inherit", 2, 2],
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (result.status === 0) return result.stdout ?? "";
  if (quiet) console.error(result.stdout ?? "", result.stderr ?? "");
  throw new Stop(`${program} failed${result.error ? `: ${result.error.message}` : "."}`);
}

/**
 * Runs an installed package's command on this Node, not on the toolchain's.
 * @param {string} name
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runPackage(name, args, env) {
  run(process.execPath, [join(root, "node_modules/.bin", name), ...args], { env });
}

/** The first of these programs that is on PATH. @param {string[]} names */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
