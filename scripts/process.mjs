import { join } from "node:path";
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";
import findProgram from "which";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A failure that its message explains, with no need of a stack trace. */
export class Stop extends Error {}

/** Progress goes to stderr, because `npm pack --json` runs the build. @param {string} news */
export function say(news) {
  console.error(`▸ ${news}`);
}

/**
 * Runs a program in the checkout, with its arguments as they are, even if it is a batch file.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, quiet?: boolean, cwd?: string }} [options]
 *   `quiet` shows the output only on failure.
 */
export function run(program, args, { env, quiet, cwd = root } = {}) {
  const result = spawn.sync(program, args, {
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

/** The command of an installed npm package. @param {string} name */
export const packageCommand = (name) => join(root, "node_modules/.bin", name);

/** @param {string} name @param {string[]} args */
export function runPackage(name, args) {
  run(packageCommand(name), args);
}

/** The first of these programs that is on PATH. @param {string[]} names */
export function which(...names) {
  return names.map((name) => findProgram.sync(name, { nothrow: true }) ?? undefined).find(Boolean);
}
