import type { Translated } from "../content/language.ts";
import { type MistakeId, mistakeWords } from "../content/mistakes.ts";
import type { Board } from "../state/board.ts";
import program, { type Compared } from "../worker/lab.program.ts";
import { Thread } from "../worker/thread.ts";

export interface Comparison extends Compared {
  words: Translated<{ title: string; wrong: string; mend: string }>;
}

const thread = new Thread(program);

export const lab = {
  thread,
  mistakeWords,

  /** The right search and a classic mistake, on one grid. */
  async compare({ problem, grid }: Board, mistake: string): Promise<Comparison> {
    const compared = await thread.call("compare", [problem.id, mistake as MistakeId, grid]);
    return { ...compared, words: mistakeWords[mistake as MistakeId] };
  },
};

export type Lab = typeof lab;
