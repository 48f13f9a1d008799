import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { listings } from "../../families/generated/listings.ts";
import type { CheckOptions } from "../../my-code/check/run-checks.ts";
import { findProgram } from "../../my-code/machine/machine.ts";
import {
  buildRunner,
  commandRunner,
  languages,
  type NodeRunner,
} from "../../my-code/machine/runner.ts";
import type { TempDir } from "../../my-code/machine/temp-dir.ts";
import { Misuse } from "../misuse.ts";
import type { Options } from "./options.ts";

type LanguageId = keyof typeof languages;

function languageOf(file: string): LanguageId {
  const ending = extname(file).toLowerCase();
  const ids = Object.keys(languages) as LanguageId[];
  const id = ids.find((each) => languages[each].extensions.includes(ending));
  if (id) return id;
  const known = ids.flatMap((each) => languages[each].extensions).join(", ");
  throw new Misuse(`Cannot tell the language of ${file}. Its name must end in one of ${known}.
To run anything else, give its command after "--".`);
}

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
): Promise<{ runner: NodeRunner } & CheckOptions> {
  const limits = (usual: number) => ({ small: timeout ?? usual / 3, large: timeout ?? usual });
  if ("command" in subject) {
    const [name] = subject.command;
    if (!findProgram(name)) {
      throw new Misuse(`Cannot run "${name}": it is neither on your PATH nor an executable file.
There is no shell, so give the program and each argument as separate words.`);
    }
    // It may well be an interpreter.
    return {
      runner: commandRunner(subject.command, dir),
      seconds: limits(languages.python.seconds),
    };
  }
  const id = languageOf(subject.file);
  const source = readSource(subject.file);
  const submission = { problem, language: languages[id], file: subject.file, source };
  const listing =
    timeout === undefined && (id === "cpp" || id === "python")
      ? () => buildRunner({ ...submission, source: listings[problem][id].source }, dir.nested())
      : undefined;
  const runner = await buildRunner(submission, dir);
  return { runner, source, listing, seconds: limits(languages[id].seconds) };
}
