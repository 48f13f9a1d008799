import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";
import { Refusal } from "./refusal.ts";

/** Judges give a program a far larger stack than a desktop does, and recursive floods rely on it. */
export const stackBytes = 512 << 20;

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program, given as a path or as a name on PATH. */
export function findProgram(name: string): string | undefined {
  const folders = basename(name) === name ? (process.env.PATH ?? "").split(delimiter) : ["."];
  const endings = process.platform === "win32" ? [".exe", ""] : [""];
  return folders.flatMap((at) => endings.map((end) => resolve(at, name + end))).find(isProgram);
}

/** The first of these compilers that is on PATH. */
export function needCompiler(names: string[], install: string): string {
  const found = names.map(findProgram).find(Boolean);
  if (found) return found;
  const list = new Intl.ListFormat("en", { type: "disjunction" }).format(names);
  throw new Refusal(
    "missing-compiler",
    `Missing compiler: there is no ${list} on your PATH.
Install ${install}, or give your own command after "--".`,
  );
}

/**
 * What goes before a command to give it a judge's stack, and no core dump to leave behind.
 * Empty where the system does not allow that.
 */
export function limitsPrefix(memoryBytes?: number): string[] {
  const prlimit = findProgram("prlimit");
  if (!prlimit) return [];
  const memory = memoryBytes ? [`--as=${memoryBytes}:`] : [];
  const limits = [`--stack=${stackBytes}:`, "--core=0", ...memory, "--"];
  return spawnSync(prlimit, [...limits, prlimit, "--version"]).status === 0
    ? [prlimit, ...limits]
    : [];
}
