// The languages in the command, which uses the machine's own compilers.
import { type MachineRunner, type MachineSupport, sourceRunner } from "../machine/runner.ts";
import type { TempDir } from "../machine/temp-dir.ts";
import { c } from "./c/machine.ts";
import { cpp } from "./cpp/machine.ts";
import { signatureOf } from "./driver.ts";
import {
  cleanSource,
  type Program,
  type ProgrammingLanguage,
  programmingLanguages,
} from "./index.ts";
import { java } from "./java/machine.ts";
import { javascript } from "./javascript/machine.ts";
import { python } from "./python/machine.ts";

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

/** `file` is what messages call it. Rejects with a `BuildError` or a `MissingCompiler`. */
export function buildOnMachine(
  { problem, language, source }: Program,
  file: string,
  dir: TempDir,
): Promise<MachineRunner> {
  const copy = { source: cleanSource(source), signature: signatureOf(problem), file };
  return sourceRunner(onMachine[language], copy, dir);
}
