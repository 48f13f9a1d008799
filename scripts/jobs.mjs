import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { root } from "./process.mjs";

let freeCores = availableParallelism();
/** @type {((value?: unknown) => void)[]} */
const waiting = [];

/**
 * Runs a program in the checkout as soon as a core is free.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<string>} what it printed if it failed, and "" if it passed
 */
export async function complaintsOf(program, args, env) {
  if (freeCores > 0) freeCores--;
  else await new Promise((resume) => waiting.push(resume));
  return new Promise((finish) => {
    execFile(program, args, { cwd: root, env, maxBuffer: 1 << 28 }, (error, stdout, stderr) => {
      const next = waiting.shift();
      if (next) next();
      else freeCores++;
      finish(error ? stdout + stderr || error.message : "");
    });
  });
}
