// Gets the user's program ready to run, or says why that cannot be done.
import { readFileSync } from "node:fs";
import { GridError } from "../../engine/grid-error.ts";
import { listings } from "../../families/generated/listings.ts";
import { measureCoreShare, type Timing } from "../../my-code/check/examiner.ts";
import type { CheckOptions } from "../../my-code/check/run-checks.ts";
import { BuildError, type Runner } from "../../my-code/check/runner.ts";
import { signatureOf } from "../../my-code/languages/driver.ts";
import { languageOfFile, programmingLanguages } from "../../my-code/languages/index.ts";
import {
  buildOnMachine,
  commandRunner,
  commandSeconds,
  machineEndings,
  onMachine,
} from "../../my-code/languages/machine.ts";
import { workshopOnMachine } from "../../my-code/languages/machine-workshop.ts";
import { assertSubmittable, PasteError } from "../../my-code/languages/submittable.ts";
import type { Workshop } from "../../my-code/languages/workshop.ts";
import { findProgram, MissingCompiler, OldCompiler } from "../../my-code/machine/compilers.ts";
import { CannotStart } from "../../my-code/machine/process.ts";
import type { TempDir } from "../../my-code/machine/temp-dir.ts";
import { explainBuildError, faultWords } from "../../my-code/words/faults.ts";
import { plain } from "../../my-code/words/phrase.ts";
import { verdictWords } from "../../my-code/words/verdicts.ts";
import type { Language } from "../../words/language.ts";
import { phrase } from "../../words/messages/index.ts";
import { Misuse } from "../flags.ts";
import { usageWords } from "../usage-words.ts";
import type { Options } from "./options.ts";
import { excerpt, paragraphs } from "./report.ts";

function readSource(file: string): string {
  let source: string;
  try {
    source = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Misuse((words) =>
      code === "ENOENT" ? words.noFile(file, process.cwd()) : words.unreadable(file, message),
    );
  }
  if (source.includes("\0")) throw new Misuse((words) => words.notUtf8(file));
  return source;
}

/** The user's program, ready to run, and how to check it. */
export async function prepare(
  { problem: { id: problem }, subject, timeout }: Options,
  dir: TempDir,
): Promise<{ runner: Runner; workshop?: Workshop } & CheckOptions> {
  const timing = (usual: number): Timing => ({
    seconds: { small: timeout ?? usual / 3, large: timeout ?? usual },
    isStrict: timeout !== undefined,
    // Linux tells a process's own time.
    coreShare: process.platform === "linux" ? undefined : measureCoreShare,
  });
  if ("command" in subject) {
    const [name] = subject.command;
    if (!findProgram(name)) throw new Misuse((words) => words.noCommand(name));
    const runner = commandRunner(subject.command, dir);
    return { runner, skipsHeavy: true, ...timing(commandSeconds) };
  }
  const { file } = subject;
  const language = languageOfFile(file);
  if (!language) throw new Misuse((words) => words.unknownEnding(file, machineEndings.join(", ")));
  const source = readSource(file);
  assertSubmittable({ problem, language, source });
  const { listing: listed, skipsHeavy } = programmingLanguages[language];
  async function listing(): Promise<Runner | undefined> {
    if (!listed) return undefined;
    const program = { problem, language: listed, source: listings[problem][listed].source };
    return buildOnMachine(program, file, dir.nested()).catch((error) => {
      // C's listing is in C++, which this machine may be unable to build.
      if (error instanceof MissingCompiler || error instanceof BuildError) return undefined;
      throw error;
    });
  }
  const runner = await buildOnMachine({ problem, language, source }, file, dir);
  const workshop = workshopOnMachine({ problem, language, source }, dir);
  return { runner, workshop, source, listing, skipsHeavy, ...timing(onMachine[language].seconds) };
}

function buildHint(error: BuildError, { problem }: Options, lang: Language): string | undefined {
  if (error.line) return explainBuildError(faultWords[lang], error.message);
  const words = usageWords[lang];
  const signature = signatureOf(problem.id);
  const inDriver = /driver\.\w+:\d+(:\d+)?: error/i.test(error.message);
  if (!signature || !inDriver) return undefined;
  return `${words.calls(signature.name, signature.inClass)} ${words.wholeProgram}`;
}

/** Why the program could not be run. An error that is no fault of the user's is thrown on. */
export function whyNotRun(
  error: unknown,
  lang: Language,
  options?: Options,
): { verdict: string; message: string; slip?: string } {
  const words = usageWords[lang];
  if (error instanceof PasteError) {
    const { slip } = error;
    const advice = slip.kind === "function-name" ? `\n${words.wholeProgram}` : "";
    const message = plain(verdictWords[lang].slip(slip)) + advice;
    return { verdict: "compile-error", message, slip: slip.kind };
  }
  if (error instanceof OldCompiler) {
    const message = paragraphs(words.oldCompiler(error.feature), excerpt(error.message, lang, 8));
    return { verdict: "missing-compiler", message };
  }
  if (error instanceof BuildError && options && "file" in options.subject) {
    const { file } = options.subject;
    const message = paragraphs(
      `${faultWords[lang].notBuilt}: ${file}`,
      excerpt(error.message, lang, 24),
      buildHint(error, options, lang),
      // Korean Windows has an encoding of its own, which does no harm in a comment.
      error.message.includes("\ufffd") && words.notUtf8(file),
    );
    return { verdict: "compile-error", message };
  }
  if (error instanceof MissingCompiler) {
    const message = words.missingCompiler(words.anyOf(error.names), words.anyOf(error.products));
    return { verdict: "missing-compiler", message };
  }
  const usage = (message: string) => ({ verdict: "usage", message });
  if (error instanceof CannotStart) return usage(words.cannotStart(error.message));
  if (error instanceof Misuse) return usage(error.sayIn(lang));
  if (error instanceof GridError) return usage(phrase(lang, error.info));
  throw error;
}
