import { once } from "node:events";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import limitTo from "p-limit";
import { root } from "./process.mjs";

const onFreeCore = limitTo(availableParallelism());

/**
 * Runs a program in the checkout as soon as a core is free.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<string>} what it printed if it failed, and "" if it passed
 */
export function complaintsOf(program, args, env) {
  return onFreeCore(async () => {
    const child = spawn(program, args, { cwd: root, env });
    const [[status], ...printed] = await Promise.all([
      once(child, "close"),
      ...[child.stdout, child.stderr].map((stream) => (stream ? text(stream) : "")),
    ]);
    return status === 0 ? "" : printed.join("") || `${program} failed.`;
  });
}
