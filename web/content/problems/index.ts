import type { ProblemId } from "../../engine/types.ts";
import { breakingWords } from "./breaking.ts";
import { houseWords } from "./house.ts";
import { joiningWords } from "./joining.ts";
import { pathWords } from "./path.ts";
import { regionsWords } from "./regions.ts";
import type { ProblemWords } from "./words.ts";

export type { Example, ProblemWords } from "./words.ts";

/** A row of the C++ table that has no words here fails the type check. */
export const problemWords: Record<ProblemId, ProblemWords> = {
  ...pathWords,
  ...breakingWords,
  ...regionsWords,
  ...joiningWords,
  ...houseWords,
};
