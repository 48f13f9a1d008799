import { en } from "./comparison.en.ts";
import { ko } from "./comparison.ko.ts";
import type { Translated } from "./language.ts";

export const comparisonWords: Translated<typeof en> = { en, ko };
