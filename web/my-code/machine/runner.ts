import { basename } from "node:path";
import type { Run, Runner } from "../check/runner.ts";
import { crashFrom } from "../languages/errors.ts";
import type { BuiltProgram } from "../languages/language.ts";
import { type Exit, limitsPrefix, runProcess } from "./process.ts";
import type { TempDir } from "./temp-dir.ts";

export interface MachineRunner extends Runner {
  hasJudgesStack: boolean;
}

function runOf({ stopped, status, ...output }: Exit, file: string): Run {
  if (stopped || status === 0) return { ...output, ending: stopped ?? "finished" };
  return { ...output, ending: "crash", crash: crashFrom(output.stderr, file, status) };
}

export function processRunner(
  { command, copy, stdin = "standard-input" }: BuiltProgram,
  dir: TempDir,
  cwd: string,
  memoryBytes?: number,
): MachineRunner {
  const prefix = limitsPrefix(memoryBytes);
  return {
    hasJudgesStack: prefix.length > 0,
    async run(input, limits) {
      const settings = { ...limits, cwd, stdin: dir.write(stdin, input) };
      return runOf(await runProcess([...prefix, ...command], settings), basename(copy));
    },
  };
}

/** Runs the user's own command, in their own folder. */
export const commandRunner = (command: string[], dir: TempDir): MachineRunner => ({
  ...processRunner({ command, copy: command[command.length - 1] }, dir, process.cwd()),
  driverless: true,
});
