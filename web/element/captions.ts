// What stands over each board of a comparison.

import type { TieBreaks } from "../engine/mistakes.ts";
import type { Side } from "../model/moment.ts";
import type { Session } from "../model/session.ts";
import { comparisonWords } from "../words/comparison.ts";
import type { Comparison } from "./extras.ts";
import { shownMoment } from "./picture.ts";

const [mostShown, shownBefore] = [20, 3];

/** An output on one line. Of a long one, the stretch where it first differs from the other. */
export function inBrief(output: string, other: string): string {
  let alike = 0;
  while (alike < output.length && output[alike] === other[alike]) alike++;
  const isCut = Math.max(output.length, other.length) > mostShown && output !== other;
  const from = isCut && alike > 2 * shownBefore ? alike - shownBefore : 0;
  const to = from + mostShown;
  const stretch = output.slice(from, to).trimEnd().replaceAll("\n", " / ");
  return `${from ? "…" : ""}${stretch}${to < output.length ? "…" : ""}`;
}

const arrows: Record<string, string> = { U: "↑", D: "↓", L: "←", R: "→" };

/** A mistake's title, with the order of neighbours if that is not the usual one. */
export const titleWith = (title: string, { order }: TieBreaks = {}): string =>
  order ? `${title} (${[...order].map((letter) => arrows[letter]).join("")})` : title;

/** Whether this side has been seen to fail, on this grid. */
export const fails = ({ harmless, wrong }: Comparison, side: Side): boolean =>
  side === "wrong" && !harmless && !!wrong.replay;

/** Which side this is and what it comes to; and its layer, since the two may be in different ones. */
export type Caption = [name: string, result: string, layer?: string];

export function captionOf(
  session: Session,
  comparison: Comparison,
  side: Side,
  step?: number,
): Caption {
  const caption = verdictOf(session, comparison, side);
  const [layers, moment] = [session.view?.layers, shownMoment(session, side, step)];
  return layers?.at && moment ? [...caption, layers.name(layers.at(moment))] : caption;
}

function verdictOf(session: Session, comparison: Comparison, side: Side): [string, string] {
  const { words, language, playback } = session;
  const told = comparisonWords[language];
  const { output, visits, capped, replay } = comparison[side];
  const counts = replay && (comparison.slow || capped);
  const other = comparison[side === "right" ? "wrong" : "right"].output;
  const outcome = counts ? told.visits(visits, capped) : inBrief(output, other);
  const result = session.disclose(outcome) ?? "?";
  if (side === "right") return [`✓ ${words.right}`, result];
  const title = titleWith(comparison.words[language].title, playback.tieBreaks);
  if (fails(comparison, side)) return [`✗ ${title}`, result];
  return [`${title} · ${replay ? told.noHarmHere : told.notRun}`, result];
}
