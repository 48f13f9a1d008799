import type { Problem } from "../../engine/problems.ts";
import type { Algorithm, Position } from "../../engine/types.ts";
import type { Translated } from "../../words/language.ts";

export interface Example {
  /** Short enough for a small button. */
  name: Translated;
  /** The one thing that this grid shows. */
  point: Translated;
  /** Bare rows with `/` between them. */
  grid: string;
  breaks?: number;
  /** Where the rows cannot mark it, because it is the start. */
  goal?: Position;
  /** The searches that race on it. */
  algorithms?: Algorithm[];
  /** The number of the judge's own sample that the grid is, or is the first case of. */
  sample?: number;
}

export interface ProblemWords {
  rule: Translated;
  /** The problem opens on the first. */
  examples: Example[];
}

/** The words of every problem of a family. */
export type FamilyWords<Kind> = Record<Extract<Problem, { kind: Kind }>["id"], ProblemWords>;

/** The judge's sample of this number. */
export function sample(number: number, grid: string, point: Translated, breaks?: number): Example {
  const name = { en: `Sample ${number}`, ko: `예제 ${number}` };
  return { name, point, grid, breaks, sample: number };
}
