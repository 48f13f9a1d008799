// The languages in the command, which uses the machine's own compilers.
import { basename, sep } from "node:path";
import { BuildError, type Crash, type Ending, inconclusive, type Runner } from "../check/runner.ts";
import { type Exit, limitsPrefix, runProcess } from "../machine/process.ts";
import type { TempDir } from "../machine/temp-dir.ts";
import { c } from "./c/machine.ts";
import { cpp } from "./cpp/machine.ts";
import { crashFrom, placeOf, remedyFor } from "./errors.ts";
import { type ProgrammingLanguage, programmingLanguages } from "./index.ts";
import { java } from "./java/machine.ts";
import { javascript } from "./javascript/machine.ts";
import { submissionOf } from "./judge.ts";
import type { BuiltProgram, MachineSupport } from "./language.ts";
import { python } from "./python/machine.ts";
import type { Buildable } from "./workshop.ts";

/** In the order in which the command lists them. */
export const onMachine: Record<ProgrammingLanguage, MachineSupport> = {
  cpp,
  c,
  python,
  java,
  javascript,
};

export const machineEndings: string[] = (Object.keys(onMachine) as ProgrammingLanguage[]).flatMap(
  (language) => programmingLanguages[language].endings,
);

/** The limit for a user's own command, which may be in the slowest language. */
export const commandSeconds = Math.max(...Object.values(onMachine).map(({ seconds }) => seconds));

function endingOf({ stopped, status, stderr }: Exit, file: string): Ending {
  if (stopped === "memory") return inconclusive({ reason: "memory" });
  if (stopped || status === 0) return { ending: stopped ?? "finished" };
  return { ending: "crash", crash: crashFrom(stderr, file, status) };
}

/** An overflow may show as a bad access. Python's limit on calls is the same at a judge. */
const mayBeOverflow = ({ cause, name }: Crash): boolean =>
  cause === "bad-access" || (cause === "recursion" && !remedyFor(name));

function processRunner(
  { command, copy, stdin = "standard-input", run = (start) => start(command) }: BuiltProgram,
  dir: TempDir,
  cwd: string,
  { memoryBytes, mayLackStack = mayBeOverflow }: Partial<MachineSupport> = {},
): Runner {
  const prefix = limitsPrefix();
  return {
    mayLackStack: (crash) => prefix.length === 0 && mayLackStack(crash),
    run(input, limits) {
      const settings = { ...limits, cwd, memoryBytes, stdin: dir.write(stdin, input) };
      return run(async (words, env) => {
        const exit = await runProcess([...prefix, ...words], { ...settings, env });
        const { stopped, status, ...facts } = exit;
        return { ...facts, ...endingOf(exit, basename(copy)) };
      }, limits);
    },
  };
}

/** Runs the user's own command, in their own folder. */
export const commandRunner = (command: string[], dir: TempDir): Runner => ({
  ...processRunner({ command, copy: command[command.length - 1] }, dir, process.cwd()),
  driverless: true,
});

/** Builds a copy of a source in `dir`. Messages name the user's `file` in its place. */
export async function buildOnMachine(
  { problem, language, source, variants }: Buildable,
  file: string,
  dir: TempDir,
): Promise<Runner> {
  const { build, copy } = onMachine[language];
  const renamed = (text: string) => text.replaceAll(dir.folder + sep, "").replace(copy, () => file);
  const built = await build(submissionOf(problem, source, variants), dir).catch((error) => {
    if (!(error instanceof BuildError)) throw error;
    const message = renamed(error.message);
    throw Object.assign(error, { message }, placeOf(message, file));
  });
  const runner = processRunner(built, dir, dir.folder, onMachine[language]);
  return {
    ...runner,
    async run(input, limits) {
      const run = await runner.run(input, limits);
      return { ...run, stderr: renamed(run.stderr) };
    },
  };
}
