import { errorInfoOf } from "../engine/grid-error.ts";
import type { ErrorInfo, Message } from "../engine/types.ts";
import type { View } from "../families/common/view.ts";
import { loadView, views } from "../families/views.ts";
import { sameSearches } from "../model/algorithms.ts";
import { type Board, sameSize } from "../model/board.ts";
import { History } from "../model/history.ts";
import type { Solved } from "../model/solved.ts";
import { wallDigit } from "../model/tiles.ts";
import { type Palette, paletteOf } from "../render/palette.ts";
import type { Answer } from "../render/scenes.ts";
import { type BoardWords, boardWords } from "../words/board.ts";
import type { Language } from "../words/language.ts";
import { phrase } from "../words/messages/index.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";
import type { Demands } from "./demands.ts";
import { Playback } from "./playback.ts";
import { Pointing } from "./pointing.ts";

/** The digit that a stroke paints, or none. */
export type Tool = number | "inspect";

/** Work that ends sooner than this shows no progress bar. */
const patienceMs = 250;

/** A board, its answer and its playback. It fires `change` when any of them changes. */
export class Session extends EventTarget {
  board?: Board;
  /** The newest answer, and the board that it answers, which may be an edit behind. */
  answer?: Answer;
  error?: ErrorInfo;
  /** While work is slow: the fraction that is done, or NaN if that is unknown. */
  progress?: number;
  /** Cells where the user's own output differs from the answer. */
  differing?: Int32Array;
  /** Set while the board is an exercise. */
  demands?: Demands;

  language: Language = "en";
  palette: Palette = paletteOf("light");
  tool: Tool = 0;

  readonly history = new History();
  readonly playback = new Playback(this);
  readonly pointing = new Pointing(this);
  readonly #solving = new LatestTask();
  readonly #slowJobs = new Set<LatestTask>();
  #gesture?: object;

  get words(): BoardWords {
    return boardWords[this.language];
  }

  /** The scenes and sentences of the board's family, once they have been downloaded. */
  get view(): View | undefined {
    return this.board && views[this.board.problem.kind]?.(this.board, this.language);
  }

  /** The answer to the board as it is now. */
  get solved(): Solved | undefined {
    return this.answer?.board === this.board ? this.answer?.solved : undefined;
  }

  /** An error or a note in words. */
  phrase(said: Message | ErrorInfo): string {
    return phrase(this.language, said);
  }

  changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  /** Shows a board, and keeps the last one for undo. Edits that share a gesture undo as one. */
  edit(board: Board, gesture?: object): void {
    if (board === this.board) return;
    if (this.board) this.history.remember(this.board, gesture);
    this.#show(board, gesture);
  }

  undo(): void {
    if (this.board && this.history.canUndo) this.#show(this.history.undo(this.board));
  }

  redo(): void {
    if (this.board && this.history.canRedo) this.#show(this.history.redo(this.board));
  }

  retract(gesture: object): void {
    const board = this.history.retract(gesture);
    if (board) this.#show(board);
  }

  /** Shows progress if `work` turns out slow, with a way to abort the job that it belongs to. */
  async waitFor<Value>(work: Promise<Value>, job: LatestTask): Promise<Value> {
    const slow = setTimeout(() => {
      this.#slowJobs.add(job);
      this.progress = NaN;
      this.changed();
    }, patienceMs);
    try {
      return await work;
    } finally {
      clearTimeout(slow);
      this.#slowJobs.delete(job);
      if (this.#slowJobs.size === 0) this.progress = undefined;
    }
  }

  /** Ends the work that is under way. */
  cancel(): void {
    for (const job of [this.#solving, ...this.#slowJobs]) job.abort();
  }

  /** Shows an error in place of any board. */
  fail(error: ErrorInfo): void {
    this.cancel();
    this.board = this.answer = undefined;
    this.error = error;
    this.playback.forget();
    this.changed();
  }

  #show(board: Board, gesture?: object): void {
    const last = this.board;
    if (last?.problem !== board.problem || !sameSize(last.grid, board.grid)) {
      this.answer = undefined;
      this.pointing.cell = -1;
      this.playback.marks = undefined;
    }
    if (last && !sameSearches(last.grid, board.grid)) this.answer = undefined;
    if (last?.problem !== board.problem) {
      this.playback.leaveProblem();
      // No brush carries over: what fills an island in one problem is the eraser of the next.
      if (this.tool !== "inspect") this.tool = wallDigit(board.problem);
    }
    this.board = board;
    this.error = this.differing = undefined;
    this.#gesture = gesture;
    this.playback.forget();
    this.#solving.run((signal) => this.#solve(board, signal, gesture));
    this.changed();
  }

  async #solve(board: Board, signal: AbortSignal, gesture?: object): Promise<void> {
    const onProgress = (fraction: number): void => {
      if (this.progress === undefined || signal.aborted) return;
      this.progress = fraction;
      this.changed();
    };
    try {
      const { problem, grid } = board;
      const solving = core.call("solve", [problem.id, grid], { signal, onProgress });
      // The tools and the legend need not wait for a slow answer.
      const viewing = views[problem.kind] ?? loadView(problem).finally(() => this.changed());
      const [solved, view] = await this.waitFor(Promise.all([solving, viewing]), this.#solving);
      // During a stroke every answer is a little behind, and is still better than an older one.
      if (board === this.board || (gesture && gesture === this.#gesture)) {
        this.answer = { board, solved, scene: view(board, this.language).scene(solved) };
        this.pointing.refresh();
      }
    } catch (error) {
      if (board === this.board) [this.answer, this.error] = [undefined, errorInfoOf(error)];
    }
    this.changed();
  }
}
