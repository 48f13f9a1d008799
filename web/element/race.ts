// The searches of a race. They stand side by side as the layers of one search do.

import { isLastStep, racerAt } from "../model/moment.ts";
import type { Session } from "../model/session.ts";
import type { Answer } from "../render/scenes.ts";

/** A number for each search of a race; none for a board that has only one. */
export const racersOn = ({ view }: Session): number[] => view?.racers?.map((_, at) => at) ?? [];

/** The answer of one search of a race, or else the board's. */
export function answerOf({ answer, view }: Session, racer = -1): Answer | undefined {
  const [solved, own] = [answer?.solved.racers?.[racer], view?.racers?.[racer]];
  return answer && solved && own ? { ...answer, solved, scene: own.view.scene(solved) } : answer;
}

/** What stands over a search at a step: its name and its cost, and then the cells it has taken. */
export function racerTitle(session: Session, racer: number, step: number): string[] {
  // A search that the reader has played to its end shows its cost, though the race's is hidden.
  const { answerKey, view, playback } = session;
  const [solved, own] = [answerKey?.solved.racers?.[racer], view?.racers?.[racer]];
  if (!own) return [];
  if (!solved || playback.asksAt(step)) return [own.name, ""];
  const { replay } = playback;
  const isOver = !replay || isLastStep({ replay, step });
  return own.title(solved, isOver ? undefined : racerAt({ replay, step }, racer));
}
