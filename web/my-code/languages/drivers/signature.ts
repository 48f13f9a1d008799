import { signatures } from "../../../engine/generated/signatures.ts";
import type { ProblemId } from "../../../engine/types.ts";

export type ValueType = "int" | "int[][]" | "char[][]" | "string[]";

/** The function that a judge calls, where it does not run a whole program. */
export interface Signature {
  name: string;
  /** It is a method of `class Solution`, as at LeetCode, which makes many calls in one process. */
  inClass: boolean;
  parameters: readonly { name: string; type: ValueType }[];
  returns: ValueType;
}

const table: Partial<Record<ProblemId, Signature>> = signatures;

export const signatureOf = (problem: ProblemId): Signature | undefined => table[problem];
