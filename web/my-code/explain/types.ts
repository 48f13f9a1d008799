import type { Grid, ProblemId } from "../../engine/types.ts";
import type { Axes } from "./axes.ts";
import type { Trace } from "./trace.ts";

// A cell is `row * cols + col`, or -1 for none. Lines count from 1, and steps from 0.

export type TracedLanguage = "python" | "javascript" | "cpp" | "c";

/** An ordinary program, which does what the user's does and logs each step to standard error. */
export interface TracedProgram {
  language: TracedLanguage;
  source: string;
}

/** Runs the traced program on one grid. `output` is absent if it crashed or was stopped. */
export type RunTraced = (
  grid: Grid,
) => Promise<{ output?: string; log: string; timedOut?: boolean }>;

export interface ReplayRequest {
  problem: ProblemId;
  language: TracedLanguage;
  /** The user's own source. */
  source: string;
  run: RunTraced;
  signal?: AbortSignal;
}

/** One run of a user's program, as plain data. `look-up.ts` shows any step at the same cost. */
export interface Replay {
  grid: Grid;
  language: TracedLanguage;
  /** A step is one statement, or one test of a condition. */
  steps: number;
  /** The program ran on past the last step. */
  capped: boolean;
  /** What is laid out like the grid, the most telling first. */
  tables: Table[];
  frontier?: Frontier;
  /** The steps at which playback by cell rests, rising, from the first step to the last. */
  cellSteps: number[];
  trace: Trace;
  /** Only where the output is wrong, and the trace shows where. */
  place?: Place;
  /** For each cell, how often it joined the frontier: here, and in the textbook search. */
  visits?: { own: Int32Array; right: Int32Array };
}

export interface Frontier {
  name: string;
  kind: "queue" | "stack" | "deque" | "heap" | "calls";
  /** Each state that it passes through. */
  states: { waiting: Chip[]; current: number }[];
  /** For each step, its state once that step has run. */
  stateAt: Int32Array;
}

/** Things as they stand once a step's line has run. */
export interface Moment {
  line: number;
  /** Numbers, short strings and short tuples, spelt as the language does. */
  variables: { name: string; text: string }[];
  /** In the container's own order: a queue's front first, and a stack's top last. */
  waiting: readonly Chip[];
  /** The cell that last left the frontier, or that of the innermost call. */
  current: number;
}

export interface Chip {
  /** Such as `1, 1, 0`. */
  text: string;
  cell: number;
  /** The solver's layer, such as the walls broken, where that was learnt. */
  layer?: number;
}

export interface Table {
  name: string;
  /** `other` is any table whose meaning was not learnt. */
  holds: "distances" | "labels" | "other";
  /** The length of its third index; 1 if it has none. */
  layers: number;
  axes: Axes;
  /** How many indices lead to one value. */
  rank: number;
  /** The version of the variable with which the search begins; -1 for a set or a dictionary. */
  blank: number;
}

export interface Reading {
  text: string;
  /** Booleans are 0 and 1. */
  value?: number;
  /** It differs from what the table began with, so the program has marked this cell. */
  marked: boolean;
}

/** The first step that costs the answer. Numbers are in the program's own way of counting. */
export type Place = { step: number; line: number; cell: number } & Finding;

export type Finding =
  /**
   * The right search goes on from `from` to `cell`, in `layer`, and the program never does.
   * `turnedAway`: the test on `line` refuses it. `neverTried`: no such test was seen, and `line`
   * takes up `from`. `stopped`: the search ends at `line` while `from` still waits. `wrongLayer`:
   * `line` makes that move, but queues the cell in another layer.
   */
  | {
      kind: "turnedAway" | "neverTried" | "stopped" | "wrongLayer";
      from: number;
      /** What is lost: a shortest path, the rest of a region, or a cell that a wave must reach. */
      loses: "path" | "region" | "wave";
      /** The program does come to this state, but by a worse way. */
      byDetour?: boolean;
      /** Only where there is a budget: how much of it the right search has spent at `cell`. */
      layer?: number;
      spends?: "walls" | "jumps";
      /** The entries with which the program does queue this cell, such as `1, 1, 1`. */
      queuedAs: string[];
      /** What the tables named on `line` hold for the cell, such as `seen[1][1]` and `3`. */
      holding: { name: string; text: string }[];
    }
  /** `name` gets `value` for `cell`, where the solver has `right`. */
  | { kind: "tooFar" | "tooNear"; name: string; value: number; right: number }
  /** `name` gets `value` as the size of the region of `cell`, a wall's number or a spot's total. */
  | { kind: "wrongSize" | "wrongNumber" | "wrongTotal"; name: string; value: number; right: number }
  /** `name` takes in `cell`: a wall, or a cell that the rules give no way to reach like that. */
  | { kind: "wallEntered" | "unreachable"; name: string }
  /** The right search starts from `cell` too, but `line` puts only other sources in `name`. */
  | { kind: "sourceMissed"; name: string }
  /** No flood takes in the region of `cell`. `line` chooses where floods start. */
  | { kind: "regionMissed" }
  /** From `cell`, `name` takes in `entry`, which lies outside the grid. */
  | { kind: "offBoard"; name: string; entry: string }
  /** One flood takes in both `from` and `cell`, which lie in different regions. */
  | { kind: "joined"; name: string; from: number }
  /** `cell` joins `name` a second time, and `counter` counts it again. */
  | { kind: "countedTwice"; name: string; counter: string }
  /** The search agrees with the solver. `lines` run after it, and `line` is among them. */
  | { kind: "answer"; lines: number[] };
