import { basename, sep } from "node:path";
import type { ProblemId } from "../../engine/types.ts";
import { crashFrom, placeOf } from "../check/crash.ts";
import { BuildError, type Run, type Runner } from "../check/runner.ts";
import { signatureOf } from "../languages/drivers/signature.ts";
import { cleanSource } from "../languages/drivers/source.ts";
import { c } from "./languages/c.ts";
import { cpp } from "./languages/cpp.ts";
import { java } from "./languages/java.ts";
import { javascript } from "./languages/javascript.ts";
import type { Language } from "./languages/language.ts";
import { python } from "./languages/python.ts";
import { limitsPrefix } from "./machine.ts";
import { type Exit, runProcess } from "./process.ts";
import type { TempDir } from "./temp-dir.ts";

export const languages = { cpp, c, python, java, javascript };

export interface NodeRunner extends Runner {
  hasJudgesStack: boolean;
}

export interface Submission {
  problem: ProblemId;
  language: Language;
  source: string;
  /** What messages call it. */
  file: string;
}

function runOf({ stopped, status, ...output }: Exit, file: string): Run {
  if (stopped || status === 0) return { ...output, ending: stopped ?? "finished" };
  return { ...output, ending: "crash", crash: crashFrom(output.stderr, file, status) };
}

/** Builds a program in a folder of its own. Rejects with a `BuildError` or a `MissingCompiler`. */
export async function buildRunner(
  { problem, language, source, file }: Submission,
  dir: TempDir,
): Promise<NodeRunner> {
  /** Messages should name the user's file, not our copy of it. */
  const renamed = (text: string) =>
    text.replaceAll(dir.folder + sep, "").replace(language.copy, () => file);
  const {
    command,
    copy,
    stdin = "standard-input",
  } = await language.build(cleanSource(source), signatureOf(problem), dir).catch((error) => {
    if (!(error instanceof BuildError)) throw error;
    const message = renamed(error.message);
    throw Object.assign(error, { message }, placeOf(message, file));
  });
  const prefix = limitsPrefix(language.memoryBytes);
  return {
    hasJudgesStack: prefix.length > 0 || language.bringsStack === true,
    async run(input, limits) {
      const settings = { ...limits, cwd: dir.folder, stdin: dir.write(stdin, input) };
      const run = runOf(await runProcess([...prefix, ...command], settings), basename(copy));
      return { ...run, stderr: renamed(run.stderr) };
    },
  };
}

/** Runs the user's own command, in their own folder. */
export function commandRunner(command: string[], dir: TempDir): NodeRunner {
  const prefix = limitsPrefix();
  return {
    driverless: true,
    hasJudgesStack: prefix.length > 0,
    async run(input, limits) {
      const settings = { ...limits, cwd: process.cwd(), stdin: dir.write("standard-input", input) };
      const exit = await runProcess([...prefix, ...command], settings);
      return runOf(exit, basename(command[command.length - 1]));
    },
  };
}
