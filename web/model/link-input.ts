// The key of a link that holds a judge's whole input, of which the link's grid is one case.
import type { Problem } from "../engine/problems.ts";
import { fieldsOf } from "./link-keys.ts";
import { packText, unpackText } from "./link-text.ts";

const longestInput = 2 ** 22;

/** To add to the end of a link. It is empty where the grid alone says all, or no link could. */
export async function inputKey(problem: Problem, cases: number, input: string): Promise<string> {
  const isNeeded = problem.hasCases && cases > 1 && input.length <= longestInput;
  return isNeeded ? `&input=${await packText(input)}` : "";
}

export async function inputIn(fragment: string): Promise<string | undefined> {
  const packed = fieldsOf(fragment)
    .get("input")
    ?.match(/[\w-]*/)?.[0];
  return packed === undefined ? undefined : unpackText("input", packed, longestInput);
}
