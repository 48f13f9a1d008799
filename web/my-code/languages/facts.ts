import type { Slip } from "../check/result.ts";
import type { Crash } from "../check/runner.ts";
import type { Signature } from "./driver.ts";

/** What is known of a programming language without running it. Any bundle may hold this. */
export interface LanguageFacts {
  name: string;
  /** Of its files, with the dot. */
  endings: string[];
  /** What the page asks a user to call their file, for the command. */
  fileName: string;
  /** What only this language would write. Where several match a source, the lowest `rank` wins. */
  detect: { sign: RegExp; rank: number };
  lineComment: string;
  indent: string;
  /** How it writes these values, if not as JSON does. */
  literals?: { true: string; false: string; null: string };
  /** A program that does not build has a compile error, rather than a syntax error. */
  isCompiled: boolean;
  /** The listing that a slow program is weighed against. */
  listing?: "cpp" | "python";
  /** An empty solution, for a judge that runs a whole program and for one that calls a function. */
  skeleton: { program: string; function(signature: Signature): string };
  /** A solution of `wrongProblem` to try. It has one visited flag per cell, and passes the samples. */
  wrongProgram?: string;
  errors: ErrorSigns;
}

/** How a language's crashes and complaints read. */
export interface ErrorSigns {
  /** The line that tells what was thrown. Its two groups are the name and the message. */
  thrown?: RegExp;
  /** What shows each cause, on that line or in the exit status. */
  causes: Partial<Record<Crash["cause"], RegExp>>;
  /** What comes between a file and a line in a traceback that lists the innermost call last. */
  beforeLine?: string;
  /** What the command advises, by the name of what was thrown. */
  remedies?: Map<string, string>;
  /** Slips that a crash's message shows. The group is the name at fault. */
  slips?: [kind: Extract<Slip, { name: string }>["kind"], sign: RegExp][];
  /** A slip that the language says nothing of. */
  slipInSource?(source: string): Slip | undefined;
}

/** A signature's type, such as `int[][]`, as a language spells it. */
export function spellType(
  type: string,
  scalars: Record<string, string>,
  listOf: (item: string) => string,
): string {
  if (type.endsWith("[]")) return listOf(spellType(type.slice(0, -2), scalars, listOf));
  return scalars[type] ?? type;
}

export const parameterNames = ({ parameters }: Signature): string =>
  parameters.map(({ name }) => name).join(", ");
