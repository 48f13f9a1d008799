import type { ProblemId } from "../engine/types.ts";

/** The picture on a source that spreads, as a path in a box of 24 × 24. Any other is a building. */
export const sourceShapes: Partial<Record<ProblemId, string>> = {
  "boj-7576": "M12 10L8 8c-5 2-4 11 4 11s9-9 4-11zM12 8.7L8.5 6.5h2.8V4.5h1.4v2h2.8z",
  "leetcode-994":
    "M12 7a6 6 0 1 0 .1 0zM12 6.3q1-3 4.5-2.3-1 3-4.5 2.3zM10 10a1.3 1.3 0 1 0 .1 0zm4 3a1.6 1.6 0 1 0 .1 0z",
  "leetcode-542": "M12 6.5c-5 0-5 11 0 11s5-11 0-11zm0 2c2.2 0 2.2 7 0 7s-2.2-7 0-7z",
  "boj-4179":
    "M12 4c1 4 5.5 6 5.5 10a5.5 5.5 0 0 1-11 0q0-2.5 2-4.5.3 1.7 1.5 2Q9.5 7 12 4zm0 9.5q-3.5 4.5 0 4.5t0-4.5z",
  "cses-1194":
    "M6 19v-8a6 6 0 0 1 12 0v8l-2-2-2 2-2-2-2 2-2-2zM9.7 9.5a1.4 1.4 0 1 0 .1 0zm4.6 0a1.4 1.4 0 1 0 .1 0z",
};
