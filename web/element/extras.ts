import type { TieBreaks } from "../engine/mistakes.ts";
import type { Compared } from "../families/digests.ts";
import { type MistakeId, type MistakeWords, mistakeWords } from "../families/mistakes.ts";
import type { Board } from "../model/board.ts";
import type { Side } from "../model/moment.ts";
import type { Session } from "../model/session.ts";
import { spare as thread } from "../worker/core.ts";
import { type Caption, captionOf, fails } from "./captions.ts";
import { explainComparison, longestExplanation } from "./explain-comparison.ts";

/** It brings its own sentences, so a board that shows no mistake downloads none of them. */
export interface Comparison extends Compared {
  words: MistakeWords;
  fails(side: Side): boolean;
  caption(session: Session, side: Side): Caption;
  explain(session: Session, step: string, detour?: string): string;
  longestExplanation(session: Session): string;
}

export const extras = {
  thread,
  mistakeWords,

  /** The right search and a classic mistake, on one grid. */
  async compare(
    { problem, grid }: Board,
    mistake: string,
    tieBreaks: TieBreaks,
  ): Promise<Comparison> {
    const compared = await thread.call("compare", [
      problem.id,
      mistake as MistakeId,
      grid,
      tieBreaks,
    ]);
    const comparison: Comparison = {
      ...compared,
      words: mistakeWords[mistake as MistakeId],
      fails: (side) => fails(comparison, side),
      caption: (session, side) => captionOf(session, comparison, side),
      explain: (session, step, detour) => explainComparison(session, comparison, step, detour),
      longestExplanation: (session) => longestExplanation(session, comparison),
    };
    return comparison;
  },
};

export type Extras = typeof extras;
