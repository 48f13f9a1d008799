// What a programming language must say of itself. The record has three parts, each in a file of its
// folder, so that the command bundles nothing of the page's, and the page nothing of Node's.

import type { LanguageSupport } from "@codemirror/language";
import type { Slip } from "../check/result.ts";
import type { Crash, Run, RunLimits, Runner } from "../check/runner.ts";
import type { TempDir } from "../machine/temp-dir.ts";
import type { BuildOptions, Sandboxes } from "../sandbox/sandbox.ts";
import type { Signature } from "./driver.ts";
import type { Submission } from "./judge.ts";
import type { Node } from "./tree.ts";

/** `facts.ts`. Every bundle holds this, the workers' too, so keep it small. */
export interface LanguageFacts {
  name: string;
  endings: string[];
  /** What the page asks a user to call their file, for the command. */
  fileName: string;
  /** The same where the judge calls a function, if that differs. */
  functionFileName?: string;
  indent: string;
  /** How it writes these values, if not as JSON does. */
  literals?: { true: string; false: string; null: string };
  /** A program that does not build has a compile error, rather than a syntax error. */
  isCompiled?: boolean;
  /** Whether the judge's function is a method of `class Solution`. */
  needsClass?(signature: Signature): boolean;
  /** The listing that a slow program is weighed against. */
  listing?: "cpp" | "python";
  /** A right program would take minutes on the grids of millions of states. */
  skipsHeavy?: boolean;
  /** The line of standard error that tells what was thrown. Its groups are the name and the message. */
  thrown?: RegExp;
  /** What shows each cause of a crash, on that line or in the exit status. */
  causes: Partial<Record<Crash["cause"], RegExp>>;
  /** What comes between a file and a line in a traceback that lists the innermost call last. */
  beforeLine?: string;
  /** A setting that the command points to, by the name of what was thrown. */
  remedies?: Map<string, string>;
  /** Slips that a crash's message shows. The group is the name at fault. */
  slips?: [kind: Extract<Slip, { name: string; line: number }>["kind"], sign: RegExp][];
  /** A slip that the language says nothing of. */
  slipInSource?(source: string): Slip | undefined;
}

/** A language whose programs can be replayed, and searched for a fix. */
export interface Traceable {
  /** Loads its tracer, which throws a `BuildError` if it cannot read a source. */
  tracer?(): Promise<{ instrument(source: string, setUps: Node[]): string }>;
  /** The language that the tracer writes, if that is another. */
  tracedAs?: "cpp";
}

/** `browser.ts`: how the page shows, runs and traces programs. */
export interface BrowserSupport extends Traceable {
  grammar(): LanguageSupport;
  /** What only this language would write. Where several match a source, the lowest `rank` wins. */
  detect: { sign: RegExp; rank: number };
  /** An empty solution, for a judge that runs a whole program and for one that calls a function. */
  skeleton: { lineComment: string; program: string; function(signature: Signature): string };
  /** A solution of `wrongProblem` to try. It has one visited flag per cell, and passes the samples. */
  wrongProgram?: string;
  /** What `scripts/runtimes.mjs` calls the download that it needs, if it needs one. */
  runtime?: string;
  /** Rejects with a `BuildError` or a `SandboxError`. */
  build?(submission: Submission, sandboxes: Sandboxes, options: BuildOptions): Promise<Runner>;
}

/** `machine.ts`: how the command builds and runs programs. */
export interface MachineSupport extends Traceable {
  /** The default limit for one run on a large grid: well above what a judge allows. */
  seconds: number;
  /** A cap on resident memory that stops a runaway queue, where the language has none of its own. */
  memoryBytes?: number;
  /** Where the system's limit cannot be raised, whether a crash may come of too small a stack. */
  mayLackStack?(crash: Crash): boolean;
  /** Matches the path of our copy of the source, in the messages of the language's tools. */
  copy: RegExp;
  /** Rejects with a `BuildError` or a `MissingCompiler`. */
  build(submission: Submission, dir: TempDir): Promise<BuiltProgram>;
  /** Builds variants that all run in one process, where to start one for each run is slow. */
  server?(dir: TempDir): Builder;
}

export type Builder = (submission: Submission) => Promise<Runner>;

export interface BuiltProgram {
  command: string[];
  /** Our copy of the source. */
  copy: string;
  /** The file that holds standard input, where its name matters. */
  stdin?: string;
  /** One run, where there is more to do than to start `command`. */
  run?(start: Start, limits: RunLimits): Promise<Run>;
}

/** Runs a command on the input at hand, within the limits. */
export type Start = (
  command: string[],
  env?: NodeJS.ProcessEnv,
) => Promise<Run & { peakBytes: number }>;
