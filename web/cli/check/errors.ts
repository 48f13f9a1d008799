import { GridError } from "../../engine/grid-error.ts";
import { inEnglish } from "../../library/english.ts";
import { BuildError } from "../../my-code/check/runner.ts";
import { signatureOf } from "../../my-code/languages/driver.ts";
import { MissingCompiler, OldCompiler } from "../../my-code/machine/compilers.ts";
import { CannotStart } from "../../my-code/machine/process.ts";
import { faultWords } from "../../my-code/words/faults.ts";
import { Misuse } from "../misuse.ts";
import type { Options } from "./options.ts";
import { excerpt } from "./report.ts";

function buildHint(error: BuildError, { problem }: Options): string {
  if (error instanceof OldCompiler) {
    return `Your compiler is too old for "${error.feature}". The judge's may well accept it.`;
  }
  const signature = signatureOf(problem.id);
  const inDriver = /driver\.\w+:\d+(:\d+)?: error/i.test(error.message);
  if (!signature || !inDriver || error.line) return "";
  return `This judge calls the ${signature.inClass ? "method" : "function"} ${signature.name}. To run a whole program, give its command after "--".`;
}

/** Why the program could not be run. An error that is no fault of the user's is thrown on. */
export function explain(error: unknown, options?: Options): { verdict: string; message: string } {
  if (error instanceof BuildError && options && "file" in options.subject) {
    const complaint = excerpt(error.message, { head: 24, tail: 0 });
    const message = `${faultWords.en.notBuilt} in ${options.subject.file}:\n\n${complaint}\n\n${buildHint(error, options)}`;
    return { verdict: "compile-error", message: message.trimEnd() };
  }
  if (error instanceof MissingCompiler) {
    const list = new Intl.ListFormat("en", { type: "disjunction" }).format(error.names);
    const message = `Missing compiler: there is no ${list} on your PATH.
Install ${error.product}, or give your own command after "--".`;
    return { verdict: "missing-compiler", message };
  }
  if (error instanceof CannotStart) {
    return { verdict: "usage", message: `Cannot run it: ${error.message}` };
  }
  if (error instanceof Misuse || error instanceof GridError) {
    return { verdict: "usage", message: inEnglish(error).message };
  }
  throw error;
}
