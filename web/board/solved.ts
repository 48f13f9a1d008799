import type { Message, Solution } from "../engine/types.ts";

/** A solution, with what its picture needs. Each family's digest adds its own fields. */
export interface Solved<Of extends Solution = Solution> {
  solution: Of;
  messages: Message[];
  /** Each cell's tone in the picture of the answer. */
  tones: Uint8Array;
  /** In a race, each search's own answer. This one is then the first of them. */
  racers?: Solved[];
}

export function largestOf(numbers: Int32Array | Uint8Array | Float64Array): number {
  let largest = 0;
  for (let at = 0; at < numbers.length; at++) if (numbers[at] > largest) largest = numbers[at];
  return largest;
}
