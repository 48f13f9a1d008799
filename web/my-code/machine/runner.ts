import { basename, sep } from "node:path";
import { BuildError, type Run, type Runner } from "../check/runner.ts";
import type { Signature } from "../languages/driver.ts";
import { crashFrom, placeOf } from "../languages/errors.ts";
import { type Exit, limitsPrefix, runProcess } from "./process.ts";
import type { TempDir } from "./temp-dir.ts";

/** How the command builds and runs programs in one language. */
export interface MachineSupport {
  /** The default limit for one run on a large grid: well above what a judge allows. */
  seconds: number;
  /** A cap that stops a runaway queue, where the language has none of its own. */
  memoryBytes?: number;
  /** It gets a judge's stack even where the system's limit cannot be raised. */
  bringsStack?: boolean;
  /** Matches the path of our copy of the source, in the messages of the language's tools. */
  copy: RegExp;
  /** Rejects with a `BuildError` or a `MissingCompiler`. */
  build(source: string, signature: Signature | undefined, dir: TempDir): Promise<BuiltProgram>;
}

interface BuiltProgram {
  command: string[];
  /** Our copy of the source. */
  copy: string;
  /** The file that holds standard input, where its name matters. */
  stdin?: string;
}

export interface MachineRunner extends Runner {
  hasJudgesStack: boolean;
}

function runOf({ stopped, status, ...output }: Exit, file: string): Run {
  if (stopped || status === 0) return { ...output, ending: stopped ?? "finished" };
  return { ...output, ending: "crash", crash: crashFrom(output.stderr, file, status) };
}

function processRunner(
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

/** Builds a copy of a source in `dir`. Messages name the user's `file` in its place. */
export async function sourceRunner(
  language: MachineSupport,
  { source, signature, file }: { source: string; signature?: Signature; file: string },
  dir: TempDir,
): Promise<MachineRunner> {
  const renamed = (text: string) =>
    text.replaceAll(dir.folder + sep, "").replace(language.copy, () => file);
  const built = await language.build(source, signature, dir).catch((error) => {
    if (!(error instanceof BuildError)) throw error;
    const message = renamed(error.message);
    throw Object.assign(error, { message }, placeOf(message, file));
  });
  const runner = processRunner(built, dir, dir.folder, language.memoryBytes);
  return {
    hasJudgesStack: runner.hasJudgesStack || language.bringsStack === true,
    async run(input, limits) {
      const run = await runner.run(input, limits);
      return { ...run, stderr: renamed(run.stderr) };
    },
  };
}
