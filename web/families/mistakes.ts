import type { MistakeId } from "../engine/mistakes.ts";
import type { Translated } from "../words/language.ts";
import { general } from "./common/mistakes.ts";
import { costs } from "./costs/mistakes.ts";
import { escapes } from "./escape/mistakes.ts";
import { groupings } from "./groupings/mistakes.ts";
import { houses } from "./house/mistakes.ts";
import { keys } from "./keys/mistakes.ts";
import { moves } from "./moves/mistakes.ts";
import { paths } from "./path/mistakes.ts";
import { regions } from "./regions/mistakes.ts";
import { spread } from "./spread/mistakes.ts";

export type { MistakeId };

/** A title, a sentence on what went wrong, and one on how to mend it. */
export type MistakeWords = Translated<{ title: string; wrong: string; mend: string }> & {
  /** The line that goes wrong and the one that belongs there, of 40 columns at most. */
  code: Record<"cpp" | "python", { wrong: string; right: string }>;
};

export const mistakeWords: Record<MistakeId, MistakeWords> = {
  ...paths,
  ...regions,
  ...groupings,
  ...houses,
  ...moves,
  ...keys,
  ...spread,
  ...costs,
  ...escapes,
  ...general,
};
