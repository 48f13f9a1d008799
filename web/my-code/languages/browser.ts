// The languages in the page, which runs programs in its sandbox.
import { samples } from "../../engine/generated/samples.ts";
import type { ProblemId } from "../../engine/types.ts";
import type { Runner } from "../check/runner.ts";
import { connect } from "../sandbox/frame.ts";
import { load, statusOf } from "../sandbox/runtimes.ts";
import { type BuildOptions, type Platform, SandboxError, sandboxesOn } from "../sandbox/sandbox.ts";
import { c } from "./c/browser.ts";
import { cpp } from "./cpp/browser.ts";
import { signatureOf } from "./driver.ts";
import type { Program, ProgrammingLanguage } from "./index.ts";
import { java } from "./java/browser.ts";
import { javascript } from "./javascript/browser.ts";
import { submissionOf } from "./judge.ts";
import type { BrowserSupport } from "./language.ts";
import { python } from "./python/browser.ts";
import { workingSource } from "./source.ts";
import { type Buildable, type Tools, type Workshop, workshopWith } from "./workshop.ts";

export const inBrowser: Record<ProgrammingLanguage, BrowserSupport> = {
  python,
  javascript,
  cpp,
  c,
  java,
};

/** What each language's `wrongProgram` tries to solve. */
export const wrongProblem: ProblemId = "boj-2206";

const mostSampleLines = 12;

/** What the judge expects of a program: its function, or else a sample of what it reads and prints. */
export function skeletonOf(
  problem: ProblemId,
  language: ProgrammingLanguage,
  words: { reads: string; prints: string },
): string {
  const { skeleton } = inBrowser[language];
  const signature = signatureOf(problem);
  if (signature) return skeleton.function(signature);
  // A judge's first sample shows the idea, and its shortest is often a special case.
  const own = samples.filter((each) => each.problem === problem);
  const sample = own.find(({ input }) => input.split("\n").length <= mostSampleLines) ?? own[0];
  if (!sample) return skeleton.program;
  const indented = (text: string): string => text.trimEnd().replace(/^/gm, "  ");
  const lines = [words.reads, indented(sample.input), words.prints, indented(sample.output)];
  return `${lines.join("\n").replace(/^/gm, `${skeleton.lineComment} `)}\n\n${skeleton.program}`;
}

export const runsInBrowser = (language: ProgrammingLanguage): boolean =>
  inBrowser[language].build !== undefined;

/** Enough for a program, its traced variant and the listing, before and after an edit. */
const mostKept = 6;

/** Builds programs in any language, in one set of workers. */
export function sandboxOn(platform: Platform) {
  const sandboxes = sandboxesOn(platform);
  const kept = new Map<string, Runner>();

  async function buildAfresh(
    { language, problem, source, variants }: Buildable,
    options: BuildOptions,
  ) {
    const { build } = inBrowser[language];
    if (!build) throw new SandboxError("no-runtime");
    options.signal?.throwIfAborted();
    return build(submissionOf(problem, source, variants), sandboxes, options);
  }

  /** Builds each text once. Rejects with a `BuildError`, a `SandboxError` or the signal's reason. */
  async function buildInSandbox(program: Program, options: BuildOptions = {}): Promise<Runner> {
    options.signal?.throwIfAborted();
    const key = `${program.language} ${program.problem} ${workingSource(program.source)}`;
    const runner = kept.get(key) ?? (await buildAfresh(program, options));
    kept.delete(key);
    kept.set(key, runner);
    for (const old of [...kept.keys()].slice(0, -mostKept)) kept.delete(old);
    return runner;
  }

  /** `signal` stops whatever it is building. */
  function workshopInSandbox(own: Program, signal?: AbortSignal): Workshop | undefined {
    const tools: Tools = {
      ...inBrowser[own.language],
      parse: async (source) => (await import("./parse.ts")).parse(own.language, source),
      build: (program, isCandidate) =>
        (isCandidate ? buildAfresh : buildInSandbox)(program, { signal }),
    };
    return workshopWith(tools, own);
  }

  /** Frees the workers' memory. The next build starts its own again. */
  function closeSandbox(): void {
    kept.clear();
    sandboxes.closeAll();
  }

  return { buildInSandbox, workshopInSandbox, closeSandbox };
}

export const { buildInSandbox, workshopInSandbox, closeSandbox } = sandboxOn({ connect, load });

/** What a language costs to download, or undefined if this copy of the site cannot run it. */
export async function runtimeStatus(
  language: ProgrammingLanguage,
): Promise<{ bytes: number; cached: boolean } | undefined> {
  const { runtime, build } = inBrowser[language];
  return runtime ? statusOf(runtime) : build && { bytes: 0, cached: true };
}
