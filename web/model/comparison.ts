// A classic mistake, run beside the right search.

import type { Board } from "../board/board.ts";
import type { Replay, Side } from "../board/replay.ts";
import type { MistakeId, TieBreaks } from "../engine/mistakes.ts";
import { onDemand } from "../engine/on-demand.ts";
import type { MistakeWords } from "../families/common/family.ts";
import type { Compared } from "../families/digests.ts";
import { spare } from "../worker/core.ts";

/** A board that shows no mistake downloads none of their sentences. */
export const loadMistakeWords: () => Promise<Record<MistakeId, MistakeWords>> = onDemand(
  async () => (await import("../families/mistakes.ts")).mistakeWords,
);

/** See `Session.disclose`. */
export interface Gate {
  disclose<Secret>(secret: Secret): Secret | undefined;
}

export interface ComparedMistake extends Omit<Compared, Side>, Record<Side, { replay?: Replay }> {
  words: MistakeWords;
  /** What each side prints, and after how many visits: nothing, while the answer is kept back. */
  results(): Pick<Compared, Side> | undefined;
}

export async function compareMistake(
  { problem, grid }: Board,
  mistake: MistakeId,
  tieBreaks: TieBreaks,
  gate: Gate,
): Promise<ComparedMistake> {
  const [words, { right, wrong, ...rest }] = await Promise.all([
    loadMistakeWords(),
    spare.call("compare", [problem.id, mistake, grid, tieBreaks]),
  ]);
  return {
    ...rest,
    right: { replay: right.replay },
    wrong: { replay: wrong.replay },
    words: words[mistake],
    results: () => gate.disclose({ right, wrong }),
  };
}
