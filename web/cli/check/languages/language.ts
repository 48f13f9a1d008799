import type { Entry } from "../entry.ts";
import type { Workshop } from "../workshop.ts";

/**
 * How programs in one language are built and run.
 *
 * Where the judge calls a function, a driver does so. It reads `rows cols breaks` and then rows of
 * digits, and writes the result to `answerFile`, which leaves the function free to print.
 */
export interface Language {
  extensions: string[];
  /** The default limit for one run on a large grid: well above what a judge allows. */
  seconds: number;
  /** A cap that stops a runaway queue, where the language has none of its own. */
  memoryBytes?: number;
  /** It gets a judge's stack even where the system's limit cannot be raised. */
  bringsStack?: boolean;
  /** Matches the path of our copy of the source, in the messages of the language's tools. */
  copy: RegExp;
  /** Gives the command that runs the program. */
  build(source: string, entry: Entry | undefined, workshop: Workshop): Promise<string[]>;
}

export const answerFile = "answer.txt";
