/** The check's view of a user's program. The command and the page each have their own runners. */
export interface Runner {
  /**
   * Starts the program afresh, with `input` on standard input. Where the judge calls a function,
   * the program includes its language's driver, which reads the calls there and prints their results.
   * Rejects with the signal's reason once that aborts.
   */
  run(input: string, limits: RunLimits): Promise<Run>;
  /** It has no driver: even where the judge calls a function, it reads one case as text. */
  readonly driverless?: boolean;
  /** Whether this crash may come of a stack that is smaller than a judge's. */
  mayLackStack?(crash: Crash): boolean;
}

export interface RunLimits {
  seconds: number;
  signal?: AbortSignal;
  /** More standard output than this is endless. Standard error never is. */
  outputBytes?: number;
  /** A runner that can count calls stops a program that nests them deeper, as a `recursion` crash. */
  depth?: number;
  /** Keeps up to 4 MB of standard error, which is where a traced program logs its steps. */
  wholeStderr?: boolean;
  /** Which to run, of a program that holds many variants. */
  variant?: number;
}

export type Run = Ending & {
  /** Of a flood, the start and the end: see `Capture`. */
  stdout: string;
  stderr: string;
  /** Without the time to start a runtime, where that can be told apart. */
  seconds: number;
  /** Of C and C++: the memory that it surely touched, which is what a judge counts. */
  memoryBytes?: number;
  /** The first index out of range, where C or C++ ran on past it. It matters only if the run fails. */
  outOfRange?: { message: string; line?: number };
};

export type Ending =
  | { ending: "finished" | "time-out" | "endless-output" }
  | { ending: "crash"; crash: Crash }
  | { ending: "inconclusive"; limitation: Limitation };

export const crashCauses = [
  "exception",
  "index",
  "recursion",
  "memory",
  "bad-access",
  "arithmetic",
  "no-return",
  "exit",
] as const;

/** What is known of a crash. A runner gives what it has; `crashFrom` reads it from a traceback. */
export interface Crash {
  cause: (typeof crashCauses)[number];
  /** The language's own name for it, such as `IndexError`, and its own message. */
  name?: string;
  message?: string;
  /** In the user's source, from 1. */
  line?: number;
  /** Of `recursion`: how many calls deep it surely was. */
  depth?: number;
  /** The exit status, or the name of the signal or of Windows' code. */
  status?: number | string;
  /** The check adds this, where the program took more than a right one could. */
  excess?: Excess;
}

export type Excess =
  | { kind: "depth"; depth: number; states: number }
  | { kind: "memory-limit"; megabytes: number; limit: number }
  /** A gigabyte, for a small grid. */
  | { kind: "hoard" };

export const limitationReasons = [
  "stack",
  "memory",
  "narrow-long",
  "argument-order",
  "missing-module",
  "unsupported",
  "slow-machine",
] as const;

/** Why a run says nothing about the program: the place where it ran fell short of a judge. */
export interface Limitation {
  reason: (typeof limitationReasons)[number];
  /** The module or the feature, where there is one. */
  name?: string;
  line?: number;
  /** Of `stack`: how many calls deep it surely was. */
  depth?: number;
}

export const inconclusive = (limitation: Limitation): Ending => ({
  ending: "inconclusive",
  limitation,
});

/** The program did not compile, or has a syntax error. `message` is the compiler's own text. */
export class BuildError extends Error {
  /** Of the first error in the user's source, from 1. */
  readonly line?: number;
  readonly column?: number;

  constructor(message: string, place: { line?: number; column?: number } = {}) {
    super(message);
    this.line = place.line;
    this.column = place.column;
  }
}

/** Collects what a program prints. Of a flood, it keeps the start and the end. */
export class Capture {
  /** Of all that was added, kept or not. */
  length = 0;
  readonly #keep: number;
  #start = "";
  #end = "";

  /** `keep` characters at each end. The default holds any right answer whole. */
  constructor(keep: number = 2 ** 21) {
    this.#keep = keep;
  }

  add(text: string): void {
    this.length += text.length;
    const room = this.#keep - this.#start.length;
    this.#start += text.slice(0, room);
    this.#end += text.slice(room);
    if (this.#end.length > 2 * this.#keep) this.#end = this.#end.slice(-this.#keep);
  }

  get text(): string {
    const end = this.#end.slice(-this.#keep);
    return this.#start + (this.length > 2 * this.#keep ? "\n…\n" : "") + end;
  }
}
