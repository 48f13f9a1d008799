import { listings } from "../../content/generated/listings.ts";
import type { Problem } from "../../engine/problems.ts";

/** The function that a judge calls, where it does not run a whole program. */
export interface Entry {
  name: string;
  /** It is a method of `class Solution`, as at LeetCode. */
  inClass: boolean;
  /** Cells are the characters "0" and "1", not numbers. */
  characters: boolean;
  /** The budget of breaks is its second argument. */
  budget: boolean;
}

/** Read from the problem's own listings, so that a new problem needs nothing here. */
export function entryOf(problem: Problem): Entry | undefined {
  const { cpp, python } = listings[problem.id];
  const method = /^class Solution:\s+def (\w+)/m.exec(python.source)?.[1];
  const name = method ?? /^def (solution)\(/m.exec(python.source)?.[1];
  if (!name) return undefined;
  return {
    name,
    inClass: method !== undefined,
    characters: cpp.source.includes(`${name}(vector<vector<char>>`),
    budget: problem.hasBudget,
  };
}
