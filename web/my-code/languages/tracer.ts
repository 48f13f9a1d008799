// A tracer makes a program into one that does the same, and logs each step to standard error.

/** A plain statement, a condition, a turn of a loop, or the entry to a function. */
export type StepKind = "plain" | "test" | "loop" | "call";

/** What every tracer keeps to. Past `steps`, `bytes` or `work` it logs `capped`, and lets the program run. */
export const limits = {
  /** Sets an entry apart from what the program itself writes to standard error. */
  marker: "@gridwave ",
  steps: 30_000,
  bytes: 3_000_000,
  /** Characters of values looked over for changes, which is where the time goes. */
  work: 20_000_000,
  /** Of a longer list, only this many items are logged. */
  items: 2048,
  /** A table with both sides above this is one made for the judge's largest input... */
  wide: 64,
  /** ...and only a corner with this side is logged. */
  corner: 32,
} as const;

/** A class with such a method is a container: it is logged as its items, and not stepped into. */
export const addingMethods = "push enqueue append insert offer put add push_back".split(" ");
