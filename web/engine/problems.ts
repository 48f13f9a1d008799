import { limits } from "./generated/limits.ts";
import { problems as table } from "./generated/problems.ts";
import { GridError } from "./grid-error.ts";
import type { ProblemId } from "./types.ts";

/** A row of the C++ table in `cpp/problems/problem.cpp`. */
export type Problem = (typeof table)[number];

export const problemTable: readonly Problem[] = table;

/** A judge may allow one row or column that is longer than any square's side. */
export const longestSide = ({ maxSide }: Problem): number => Math.max(limits.side, maxSide);

/** The answer is a number for each cell, so no one number stands for it. */
export const printsGrid = ({ output }: Problem): boolean =>
  output === "distances" || output === "wallDigits";

export function problemOf(id: string): Problem {
  const problem = table.find((row) => row.id === id);
  if (problem) return problem;
  const known: ProblemId[] = table.map((row) => row.id);
  throw new GridError({ code: "option", reason: "unknownProblem", facts: [id, known.join(", ")] });
}
