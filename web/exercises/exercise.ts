// What the three kinds of exercise share. They have no DOM: `element/exercise/panel.ts` shows one.

import { racersOf } from "../board/algorithms.ts";
import { type Board, budgetOf, goalOf, startOf } from "../board/board.ts";
import { departsFromJudge } from "../board/edit.ts";
import type { Solved } from "../board/solved.ts";
import { nameOf } from "../families/common/markup.ts";
import { problemWords } from "../families/problems.ts";
import type { PlaybackView } from "../links/keys.ts";
import type { Demands, Session } from "../model/session.ts";
import { Store } from "../model/store.ts";
import { legibleCell } from "../render/draw-labels.ts";
import { type Scene, unsolvedScene } from "../render/scene.ts";
import { algorithmNames } from "../words/algorithms.ts";
import { type QuizWords, quizWords } from "../words/quiz/index.ts";
import { answerRestsOn } from "./order.ts";

export interface Setting {
  session: Session;
  /** What the link or the figure asks for. */
  view: PlaybackView;
  /** Aborts once the session has gone on to something else. */
  signal: AbortSignal;
}

interface Feedback {
  kind: "right" | "wrong" | "shown";
  /** A function, so that it follows a change of language. */
  say(): string;
  /** A step of the search that bears it out, and comes before the answer shows. */
  step?: number;
}

type Progress = Pick<Exercise, "verdict" | "done">;

export abstract class Exercise<Self = unknown> extends Store<Progress | Self> implements Demands {
  readonly verdict?: Feedback;
  /** It has been solved or given up, and the search may be played. */
  readonly done: boolean = false;
  readonly session: Session;
  protected readonly setting: Setting;
  readonly #legible = new WeakMap<Board | Feedback, number>();

  constructor(setting: Setting) {
    super(setting.session);
    this.setting = setting;
    this.session = setting.session;
  }

  /** Brings the session to where the question is asked. */
  abstract begin(): Promise<void>;
  abstract get question(): string;
  /** Gives the answer. */
  abstract reveal(): Promise<void>;

  /** What must be read to solve it. */
  get scenes(): Scene[] {
    return this.done ? [] : [unsolvedScene(this.board)];
  }

  get leastCell(): number {
    // It takes a look at every cell, and is asked for at every frame.
    const key = (this.done && this.verdict) || this.board;
    const least =
      this.#legible.get(key) ?? Math.max(0, ...this.scenes.map((scene) => legibleCell(scene)));
    this.#legible.set(key, least);
    return least;
  }

  get centre(): number {
    return 0;
  }

  /** Unless it asks for a cell or a drawing, a click only points. */
  get picker(): Demands["picker"] {
    return (cell) => this.session.pointing.at(cell);
  }

  /** A bare board is the same in every layer, so one is enough. */
  get layers(): number[] | undefined {
    return this.done ? undefined : [];
  }

  /** The problem's rule, and what this grid changes in it. */
  get rule(): string[] {
    const { board, words } = this;
    const { problem, grid } = board;
    const ends = [startOf(grid), goalOf(grid)].map((cell) => nameOf(board, cell));
    const budget = budgetOf(board);
    const hasOwnEnds = departsFromJudge({ problem, grid: { ...grid, breaks: undefined } });
    return [
      problem.hasJudge ? problemWords[problem.id][this.session.language].rule : words.freeRule,
      ...(grid.diagonal ? [words.diagonalRule] : []),
      ...(problem.hasBudget ? [words.budgetIs(budget)] : []),
      ...(!problem.hasBudget && budget !== problem.breaks ? [words.breaksAre(budget)] : []),
      ...(hasOwnEnds ? [words.betweenEnds(ends[0], ends[1])] : []),
    ];
  }

  /** The name of the search, where the board has a choice of them. */
  get searcher(): string | undefined {
    const { problem, grid } = this.board;
    const [algorithm] = racersOf(grid);
    return problem.takesAlgorithm ? algorithmNames[this.session.language][algorithm] : undefined;
  }

  /** The orders that it takes for granted. */
  get assumptions(): string[] {
    return answerRestsOn(this.words, this.board);
  }

  get words(): QuizWords {
    return quizWords[this.session.language];
  }

  get board(): Board {
    return this.session.board as Board;
  }

  protected tell(verdict: Feedback, done = false): void {
    this.batch(() => {
      this.set({ verdict, done });
      this.session.playback.lock(!done);
    });
  }

  /** The result of some work. Rejects if the exercise has ended meanwhile. */
  protected async after<Value>(work: Promise<Value>): Promise<Value> {
    const value = await work;
    this.setting.signal.throwIfAborted();
    return value;
  }

  protected async solved(): Promise<Solved> {
    const { session } = this;
    await this.after(session.until(() => session.isSolved || this.setting.signal.aborted));
    return session.answerKey?.solved ?? this.solved();
  }
}
