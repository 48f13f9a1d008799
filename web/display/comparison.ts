// What is said of a mistake beside the right search: over each board, and at each step.

import type { Moment, Side } from "../board/replay.ts";
import type { Divergence, TieBreaks } from "../engine/mistakes.ts";
import { nameOf } from "../families/common/markup.ts";
import type { ComparedMistake } from "../model/comparison.ts";
import type { Session } from "../model/session.ts";
import { comparisonWords } from "../words/comparison.ts";
import { shownMoment } from "./scenes.ts";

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
export const fails = ({ harmless, wrong }: ComparedMistake, side: Side): boolean =>
  side === "wrong" && !harmless && !!wrong.replay;

/** Which side this is and what it comes to; and its layer, since the two may be in different ones. */
type Caption = [name: string, result: string, layer?: string];

export function captionOf(
  session: Session,
  comparison: ComparedMistake,
  side: Side,
  step?: number,
): Caption {
  const [layers, moment] = [session.view?.layers, shownMoment(session, side, step)];
  const name = nameOfSide(session, comparison, side);
  const result = resultOf(session, comparison, side);
  return layers?.at && moment ? [name, result, layers.name(layers.at(moment))] : [name, result];
}

function resultOf({ language }: Session, comparison: ComparedMistake, side: Side): string {
  const results = comparison.results();
  if (!results) return "?";
  const { output, visits, capped, replay } = results[side];
  if (replay && (comparison.slow || capped))
    return comparisonWords[language].visits(visits, capped);
  return inBrief(output, results[side === "right" ? "wrong" : "right"].output);
}

function nameOfSide(session: Session, comparison: ComparedMistake, side: Side): string {
  const { words, language, playback } = session;
  if (side === "right") return `✓ ${words.right}`;
  const title = titleWith(comparison.words[language].title, playback.tieBreaks);
  if (fails(comparison, side)) return `✗ ${title}`;
  const { noHarmHere, notRun } = comparisonWords[language];
  return `${title} · ${comparison.wrong.replay ? noHarmHere : notRun}`;
}

/** How one search comes to have a state for less than the other does. */
function leadOf({ right }: ComparedMistake, isStart: boolean): "cheaper" | "starts" | "sooner" {
  // Where moves differ in cost, the cheaper way need not be the shorter.
  if (right.replay?.frontier === "heap" || right.replay?.frontier === "deque") return "cheaper";
  return isStart ? "starts" : "sooner";
}

function whereTheyPart(
  session: Session,
  comparison: ComparedMistake,
  divergence: Divergence,
): string {
  const { language, view, board } = session;
  const words = comparisonWords[language];
  const { kind, step, cell, side, entry, onPath } = divergence;
  const { right, wrong } = comparison;
  const { replay } = comparison[side];
  if (!board || !view || !replay || kind === "other") return words.parted;
  if (kind === "answer") return words.partInAnswer;
  if (kind === "goal") return words.partAtGoal[side](nameOf(board, cell));
  if (kind === "drop") return words.partInDrop(nameOf(board, cell));
  if (kind === "value") {
    const [given, wanted] = [wrong, right].map((run) => run.replay?.value[step] ?? 0);
    const own = view.partInValue?.(cell, given, wanted);
    return own ?? words.partInValue(nameOf(board, cell), given, wanted);
  }
  const [place, state] = [view.placeOf(cell), view.stateOf(replay.layer[entry])];
  const act = words.joins(place, state, replay.frontier);
  const how = kind === "sooner" ? leadOf(comparison, replay.parent[entry] < 0) : kind;
  const sentence = words.partBy[how](side, act);
  return onPath ? `${sentence} ${words.onItsPath(how === "only" ? undefined : side)}` : sentence;
}

function whetherTheyPart(session: Session, comparison: ComparedMistake, step: string): string {
  const { language, playback } = session;
  const words = comparisonWords[language];
  const { divergence, harmless } = comparison;
  const { wrong, advice } = comparison.words[language];
  if (!comparison.wrong.replay) return session.words.tooLargeToPlay;
  if (!divergence) return words.noDifference;
  if (harmless) return words.harmless;
  if (playback.step < divergence.firstDifference) return `${step} ${words.together}`;
  if (playback.step < divergence.step) return words.apart(divergence.step);
  if (playback.step > divergence.step) return `${wrong} ${advice}`;
  return `**${whereTheyPart(session, comparison, divergence)}** ${wrong} ${advice}`;
}

/** `step` is the right search's own sentence, which holds for both until they differ. */
export function explainComparison(
  session: Session,
  comparison: ComparedMistake,
  step: string,
): string {
  return withAsides(
    session,
    whetherTheyPart(session, comparison, step),
    shownMoment(session, "wrong"),
  );
}

/** Adds an unusual order of neighbours, and what the wrong search does that a right one never would. */
function withAsides(session: Session, sentence: string, wrong?: Moment): string {
  const { language, playback, view } = session;
  const detour = wrong && view?.explainDetour?.(wrong);
  const words = comparisonWords[language];
  const { order } = playback.tieBreaks;
  const asides = [order && words.inOrder([...order]), detour && words.inWrong(detour)];
  return [sentence, ...asides].filter(Boolean).join(" ");
}

/** About as long as an explanation gets. */
export function longestExplanation(session: Session): string | undefined {
  const comparison = session.playback.lastComparison;
  if (!comparison) return undefined;
  const { parted, together } = comparisonWords[session.language];
  const { wrong, advice } = comparison.words[session.language];
  const { divergence } = comparison;
  const parting = divergence ? whereTheyPart(session, comparison, divergence) : parted;
  const moment = divergence && shownMoment(session, "wrong", divergence.step);
  // `together` makes up for the width of bold type.
  return withAsides(session, `${parting} ${together} ${wrong} ${advice}`, moment);
}
