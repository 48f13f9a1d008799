// A view's sentences are strings with four marks in them, and never hold a user's text.
// `**bold**` is written by hand, and the other three by these functions.
import { type Board, positionOf } from "../../board/board.ts";

/** A small label in one of the board's tones. */
export const inTone = (tone: number, text: string): string => `{{${tone}|${text}}}`;

export const struck = (text: string): string => `~~${text}~~`;

/** Only a screen reader says it, in place of what the eye sees at once. */
export const unseen = (text: string): string => `[[${text}]]`;

/** Splitting by this puts each marked part, with its marks, at an odd index. */
export const marked = /(\*\*.*?\*\*|~~.*?~~|\{\{.*?\}\}|\[\[.*?\]\])/;

export const nameOf = ({ grid }: Board, cell: number): string =>
  `(${positionOf(grid, cell).join(",\u00a0")})`;
