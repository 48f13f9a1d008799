import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import which from "which";
import { MissingCompiler } from "./errors.ts";

/** Judges give a program a far larger stack than a desktop does, and recursive floods rely on it. */
export const stackBytes = 512 << 20;

/** The full path of a program, given as a path or as a name on PATH. */
export function findProgram(name: string): string | undefined {
  // Windows' batch files need a shell.
  const found = which.sync(name, { nothrow: true, pathExt: ".EXE;.COM" });
  return found ? resolve(found) : undefined;
}

/** Those of these compilers that are on PATH, each once. */
export function needCompilers(names: string[], product: string): string[] {
  const found = names.flatMap((name) => findProgram(name) ?? []);
  if (found.length === 0) throw new MissingCompiler(names, product);
  const files = found.map((path) => realpathSync(path));
  return found.filter((_, at) => files.indexOf(files[at]) === at);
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
