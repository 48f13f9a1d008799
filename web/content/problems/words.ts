import type { Translated } from "../language.ts";

export interface Example {
  /** Short enough for a small button. */
  name: Translated;
  /** The one thing that this grid shows. */
  point: Translated;
  /** Bare rows with `/` between them. */
  grid: string;
  breaks?: number;
  /** The grid is one of the judge's own samples. */
  sample?: true;
}

export interface ProblemWords {
  label: string;
  /** The judge's statement. Nothing depends on it. */
  url: string;
  title: Translated;
  rule: Translated;
  /** The problem opens on the first. */
  examples: Example[];
}

/** The judge's sample of this number. */
export function sample(number: number, grid: string, point: Translated, breaks?: number): Example {
  const name = { en: `Sample ${number}`, ko: `예제 ${number}` };
  return { name, point, grid, breaks, sample: true };
}
