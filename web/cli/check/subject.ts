import { readFileSync } from "node:fs";
import { listings } from "../../families/generated/listings.ts";
import type { CheckOptions } from "../../my-code/check/run-checks.ts";
import { languageOfFile, programmingLanguages } from "../../my-code/languages/index.ts";
import {
  buildOnMachine,
  commandRunner,
  commandSeconds,
  type MachineRunner,
  machineEndings,
  onMachine,
} from "../../my-code/languages/machine.ts";
import { findProgram } from "../../my-code/machine/compilers.ts";
import type { TempDir } from "../../my-code/machine/temp-dir.ts";
import { Misuse } from "../misuse.ts";
import type { Options } from "./options.ts";

function readSource(file: string): string {
  let source: string;
  try {
    source = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new Misuse(`Cannot read ${file}: ${(error as Error).message}`);
  }
  if (source.includes("\0")) throw new Misuse(`${file} is not UTF-8. Save it as UTF-8.`);
  return source;
}

/** The user's program, ready to run, and how to check it. */
export async function prepare(
  { problem: { id: problem }, subject, timeout }: Options,
  dir: TempDir,
): Promise<{ runner: MachineRunner } & CheckOptions> {
  const limits = (usual: number) => ({ small: timeout ?? usual / 3, large: timeout ?? usual });
  if ("command" in subject) {
    const [name] = subject.command;
    if (!findProgram(name)) {
      throw new Misuse(`Cannot run "${name}": it is neither on your PATH nor an executable file.
There is no shell, so give the program and each argument as separate words.`);
    }
    return { runner: commandRunner(subject.command, dir), seconds: limits(commandSeconds) };
  }
  const { file } = subject;
  const language = languageOfFile(file);
  if (!language) {
    throw new Misuse(`Cannot tell the language of ${file}. Its name must end in one of ${machineEndings.join(", ")}.
To run anything else, give its command after "--".`);
  }
  const source = readSource(file);
  const build = (source: string, dir: TempDir) =>
    buildOnMachine({ problem, language, source }, file, dir);
  // A listing in another language might need a compiler that is not there.
  const listed = programmingLanguages[language].listing;
  const listing =
    timeout === undefined && listed === language
      ? () => build(listings[problem][listed].source, dir.nested())
      : undefined;
  const runner = await build(source, dir);
  return { runner, source, listing, seconds: limits(onMachine[language].seconds) };
}
