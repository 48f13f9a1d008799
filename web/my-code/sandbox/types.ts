import type { ProblemId } from "../../engine/types.ts";
import type { Run, RunLimits, Runner } from "../check/runner.ts";

export type Language = "python" | "javascript" | "cpp" | "c";

export interface Submission {
  language: Language;
  source: string;
  problem: ProblemId;
}

export type BuildProgress =
  { stage: "download"; loaded: number; total: number } | { stage: "start" | "compile" };

export interface BuildOptions {
  signal?: AbortSignal;
  onProgress?(progress: BuildProgress): void;
}

export interface BrowserLimits extends RunLimits {
  /** Keeps megabytes of standard error, for a program that writes its own trace there. */
  wholeStderr?: boolean;
}

export interface BrowserRunner extends Runner {
  run(input: string, limits: BrowserLimits): Promise<Run>;
}

export type Builder = (submission: Submission, options?: BuildOptions) => Promise<BrowserRunner>;

/** Nothing could be run, through no fault of the program. */
export class SandboxError extends Error {
  /** `no-runtime`: this copy of the site lacks it. `no-start`: it does not work in this browser. */
  readonly reason: "no-sandbox" | "no-runtime" | "download" | "no-start";

  constructor(reason: SandboxError["reason"], options?: ErrorOptions) {
    super(reason, options);
    this.reason = reason;
  }
}

export type RuntimeName = "python" | "clang";

export interface Runtime {
  /** Its worker's script. */
  script: string;
  /** Gzipped, by name. */
  files: Record<string, ArrayBuffer>;
}

/** A line to a worker that runs `worker/serve.ts`. */
export interface Connection {
  port: MessagePort;
  /** Ends the worker, whatever it is doing. */
  close(): void;
}

/** What the runners need of the page. The tests give the same in Node. */
export interface Platform {
  connect(script: string): Promise<Connection>;
  load(name: RuntimeName, options: BuildOptions): Promise<Runtime>;
}
