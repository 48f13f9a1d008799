import type { ProblemId } from "../engine/types.ts";
import type { ProblemWords } from "./common/problems.ts";
import { words as costsWords } from "./costs/problems.ts";
import { words as escapeWords } from "./escape/problems.ts";
import { words as freeWords } from "./free/problems.ts";
import { words as groupingsWords } from "./groupings/problems.ts";
import { words as houseWords } from "./house/problems.ts";
import { words as keysWords } from "./keys/problems.ts";
import { words as movesWords } from "./moves/problems.ts";
import { words as pathWords } from "./path/problems.ts";
import { words as regionsWords } from "./regions/problems.ts";
import { words as spreadWords } from "./spread/problems.ts";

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
