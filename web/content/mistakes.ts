import type { MistakeId } from "../engine/mistakes.ts";
import type { Translated } from "./language.ts";
import { costs } from "./mistakes/costs.ts";
import { escapes } from "./mistakes/escapes.ts";
import { general } from "./mistakes/general.ts";
import { groupings } from "./mistakes/groupings.ts";
import { houses } from "./mistakes/houses.ts";
import { keys } from "./mistakes/keys.ts";
import { moves } from "./mistakes/moves.ts";
import { paths } from "./mistakes/paths.ts";
import { regions } from "./mistakes/regions.ts";
import { spread } from "./mistakes/spread.ts";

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
