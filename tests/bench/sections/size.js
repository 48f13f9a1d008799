import { scattered, textOf } from "../grids.js";
import { largeTable } from "../large.js";

export const title = "Larger grids";

export default function measure() {
  const warmUp = `${"0010".repeat(25)}\n`.repeat(100);
  const inputs = ["boj-2206", "boj-16946"].flatMap((problem) =>
    [1000, 2000, 3163].map((side) => {
      return { problem, side, text: textOf(scattered(side, 0.25)), warmUp };
    }),
  );
  return largeTable(inputs);
}
