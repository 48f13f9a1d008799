import type { mistakes } from "../engine/generated/mistakes.ts";
import type { Translated } from "./language.ts";
import { general } from "./mistakes/general.ts";
import { houses } from "./mistakes/houses.ts";
import { paths } from "./mistakes/paths.ts";
import { regions } from "./mistakes/regions.ts";

export type MistakeId = (typeof mistakes)[number]["id"];

/** A title, a sentence on what went wrong, and one on how to mend it. */
export const mistakeWords: Record<
  MistakeId,
  Translated<{ title: string; wrong: string; mend: string }>
> = { ...paths, ...regions, ...houses, ...general };
