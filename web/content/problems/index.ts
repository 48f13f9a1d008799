import type { ProblemId } from "../../engine/types.ts";
import { words as costsWords } from "./costs.ts";
import { words as escapeWords } from "./escape.ts";
import { words as freeWords } from "./free.ts";
import { words as groupingsWords } from "./groupings.ts";
import { words as houseWords } from "./house.ts";
import { words as keysWords } from "./keys.ts";
import { words as movesWords } from "./moves.ts";
import { words as pathWords } from "./path.ts";
import { words as regionsWords } from "./regions.ts";
import { words as spreadWords } from "./spread.ts";
import type { ProblemWords } from "./words.ts";

/** Every family's at once. The playground takes one at a time, through `import-words.ts`. */
export const problemWords: Record<ProblemId, ProblemWords> = {
  ...pathWords,
  ...regionsWords,
  ...groupingsWords,
  ...houseWords,
  ...spreadWords,
  ...escapeWords,
  ...movesWords,
  ...costsWords,
  ...keysWords,
  ...freeWords,
};
