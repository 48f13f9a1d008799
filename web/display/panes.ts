// What the queue and the code show at a step, on a page or in an image.

import { racersOf } from "../board/algorithms.ts";
import type { Board } from "../board/board.ts";
import { racerAt, type Side, waitingAt } from "../board/replay.ts";
import { Action } from "../engine/trace.ts";
import type { Listing, ListingName } from "../families/listing.ts";
import type { Session } from "../model/session.ts";
import { paneWords } from "../words/panes.ts";
import { racersOn } from "./layers.ts";
import { shownMoment, sidesOf } from "./scenes.ts";

export interface Chip {
  text: string;
  tone: number;
}

interface Waiting {
  /** The frontier's name, and its side or the fields of an entry. */
  title: string;
  /** Undefined while no search is on show. */
  chips?: Chip[];
  more: number;
  /** Those after the `more`: a deque shows both of its ends. */
  back: Chip[];
}

/** A side of a comparison, or a search of a race. */
export type Whose = Side | number;

export const frontiersOf = (session: Session): Whose[] =>
  session.view?.racers ? racersOn(session) : sidesOf(session);

const mostAtBack = 2;

export function waitingOn(
  session: Session,
  { problem }: Board,
  whose: Whose,
  step: number,
  most: number,
): Waiting {
  const { words, playback } = session;
  const [side, at] = typeof whose === "number" ? ["right" as const, whose] : [whose, 0];
  const racer = session.view?.racers?.[at];
  const view = racer?.view ?? session.view;
  const shown = shownMoment(session, side, step);
  const moment = shown && racerAt(shown, at);
  const kind = moment?.replay.frontier ?? view?.frontier ?? problem.frontier;
  const frontier = kind === "deque" ? paneWords[session.language].deque : words.frontiers[kind];
  const detail = playback.lastComparison ? words[side] : view?.fields;
  const title = [racer?.name, frontier, detail].filter(Boolean).join(" · ");
  if (!moment || !view) return { title, more: 0, back: [] };
  const waiting = waitingAt(moment);
  const chipsOf = (from: number, to?: number): Chip[] =>
    Array.from(waiting.subarray(from, to), (entry) => view.chipOf(moment.replay, entry));
  const back = kind === "deque" && waiting.length > mostAtBack ? chipsOf(-mostAtBack) : [];
  const chips = chipsOf(0, Math.min(most, waiting.length) - back.length);
  return { title, chips, more: waiting.length - chips.length - back.length, back };
}

const markOf = {
  [Action.Start]: "start",
  [Action.Take]: "take",
  [Action.Goal]: "goal",
  [Action.Back]: "back",
  [Action.Wall]: "wall",
  [Action.Drop]: "drop",
  [Action.Answer]: "answer",
  [Action.Skip]: "skip",
} as const;

/** The search of a race whose program shows. */
export const racerListed = ({ board, listedRacer }: Session): number =>
  Math.max(0, board && listedRacer ? racersOf(board.grid).indexOf(listedRacer) : 0);

/** The program of the board's problem, or of the algorithm chosen for it. */
export function listingName(session: Session, { problem, grid }: Board): ListingName {
  const algorithm = racersOf(grid)[racerListed(session)];
  return algorithm === "dijkstra" ? problem.id : `free-${algorithm}`;
}

/** The line that a step runs. A judge that wants only the length needs no walk back, so has none. */
export function lineAt(
  session: Session,
  { marks }: Pick<Listing, "marks">,
  step: number,
): number | undefined {
  const { replay } = session.playback;
  const moment = replay && racerAt({ replay, step }, racerListed(session));
  const action = moment ? moment.replay.action[moment.step] : Action.Answer;
  if (action === Action.Back) return marks.back;
  return marks[markOf[action as keyof typeof markOf]] ?? marks.goal ?? marks.answer;
}
