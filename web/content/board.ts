import { board as en } from "./board.en.ts";
import { board as ko } from "./board.ko.ts";
import type { Translated } from "./language.ts";

export type BoardWords = typeof en;

export const boardWords: Translated<BoardWords> = { en, ko };
