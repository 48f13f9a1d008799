import { sameSearches } from "../board/algorithms.ts";
import { type Board, sameSize } from "../board/board.ts";
import { type Count, miscountOf } from "../board/count.ts";
import type { Side } from "../board/replay.ts";
import type { Solved } from "../board/solved.ts";
import { wallDigit } from "../board/tiles.ts";
import { errorInfoOf } from "../engine/grid-error.ts";
import type { Algorithm, ErrorInfo, Message } from "../engine/types.ts";
import type { View } from "../families/common/view.ts";
import { loadView, views } from "../families/views.ts";
import type { ListedLanguage } from "../links/keys.ts";
import { type Palette, paletteOf } from "../render/palette.ts";
import type { Answer, Scene } from "../render/scene.ts";
import { type BoardWords, boardWords } from "../words/board.ts";
import type { Language } from "../words/language.ts";
import { phrase } from "../words/messages/index.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";
import { Cases } from "./cases.ts";
import { History } from "./history.ts";
import { Playback } from "./playback.ts";
import { Pointing } from "./pointing.ts";
import { Store } from "./store.ts";

/** The digit that a stroke paints, or none. */
export type Tool = number | "inspect";

/** Takes the cell of a click or of Space, which then draws nothing. */
type Picker = (cell: number) => void;

/** What an exercise needs of its board, so that it can be solved from what shows. */
export interface Demands {
  /** What must be read. */
  readonly scenes: Scene[];
  /** The side of a cell, in pixels. A board with less room shows a part of itself at a time. */
  readonly leastCell: number;
  /** The cell in the middle of the part that shows first. */
  readonly centre: number;
  /** The layers that stand side by side, and none for one board. Undefined leaves that as usual. */
  readonly layers?: number[];
  /** The one of those on which the cells of `session.differing` are framed. */
  readonly missedIn?: number;
  readonly picker?: Picker;
}

type Settings = Pick<
  Session,
  "language" | "palette" | "embedded" | "readonly" | "listedRacer" | "listedLanguage"
>;

/** Work that ends sooner than this shows no progress bar. */
const patienceMs = 250;

/** A board, its answer and its playback: all that one `<grid-wave>` or one image shows. */
export class Session extends Store<Session> {
  readonly board?: Board;
  /** While work is slow: the fraction that is done, or NaN if that is unknown. */
  readonly progress?: number;
  /** Cells where the user's own output differs from the answer. */
  readonly differing?: Int32Array;
  /** Set while the board is an exercise. */
  readonly demands?: Demands;
  readonly tool: Tool = 0;

  readonly language: Language = "en";
  readonly palette: Palette = paletteOf("light");
  /** It is a figure in someone else's page, which has the scrolling and little room. */
  readonly embedded: boolean = false;
  readonly readonly: boolean = false;
  /** In a race, the search whose program shows. */
  readonly listedRacer?: Algorithm;
  /** The listing that a figure's author or reader has chosen. */
  readonly listedLanguage?: ListedLanguage;

  readonly history: History = new History();
  readonly cases: Cases = new Cases(this);
  readonly pointing: Pointing = new Pointing(this, () => this.#solved);
  // A figure has one line for the step and the cell. A link, a finger or a key never points away.
  readonly playback: Playback = new Playback(this, () => this.embedded && this.pointing.at(-1));

  readonly #made: Partial<
    Record<Side, { board: Board; language: Language; count?: Count; view: View }>
  > = {};
  #answer?: Answer;
  #error?: ErrorInfo;
  #picker?: Picker;
  #gesture?: object;
  readonly #solving = new LatestTask();
  readonly #slowJobs = new Set<LatestTask>();

  get words(): BoardWords {
    return boardWords[this.language];
  }

  /** The scenes and sentences of the board's family, once they have been downloaded. */
  get view(): View | undefined {
    return this.viewOf("right");
  }

  /** The two sides of a mistake differ only where the mistake is in how they count. */
  viewOf(side: Side): View | undefined {
    const { board, language, playback } = this;
    const count = (side === "wrong" && miscountOf(playback.mistake)) || playback.count;
    const made = this.#made[side];
    // Drawing one step asks for it dozens of times.
    if (made && made.board === board && made.language === language && made.count === count)
      return made.view;
    const view = board && views[board.problem.kind]?.(board, language, count);
    this.#made[side] = view && { board, language, count, view };
    return view;
  }

  get error(): ErrorInfo | undefined {
    return this.playback.error ?? this.#error;
  }

  get pick(): Picker | undefined {
    return this.demands ? this.demands.picker : this.#picker;
  }

  /**
   * The gate that keeps an answer back: it lets nothing through while the answer is hidden, or an
   * exercise is under way. Whatever would give the answer away must pass it, as `answer` does.
   */
  disclose<Secret>(secret: Secret): Secret | undefined {
    return this.playback.hidden || this.playback.locked ? undefined : secret;
  }

  /** The newest answer, if it may be shown. The board that it answers may be an edit behind. */
  get answer(): Answer | undefined {
    return this.disclose(this.#answer);
  }

  /** The answer to the board as it is now, if it may be shown. */
  get solved(): Solved | undefined {
    return this.disclose(this.#solved);
  }

  get isSolved(): boolean {
    return !!this.#solved;
  }

  /** The newest answer, hidden or not. It is the one way round the gate, as for marking a guess. */
  get answerKey(): Answer | undefined {
    return this.#answer;
  }

  get #solved(): Solved | undefined {
    return this.#answer?.board === this.board ? this.#answer?.solved : undefined;
  }

  /** An error or a note in words. */
  phrase(said: Message | ErrorInfo): string {
    return phrase(this.language, said);
  }

  configure(settings: Partial<Settings>): void {
    this.set(settings);
  }

  chooseTool(tool: Tool): void {
    this.set({ tool });
  }

  setPick(picker?: Picker): void {
    this.#picker = picker;
    this.set();
  }

  setDemands(demands?: Demands): void {
    this.set({ demands });
  }

  markDiffering(differing?: Int32Array): void {
    this.set({ differing });
  }

  /** Shows a board, and keeps the last one for undo. Edits that share a gesture undo as one. */
  edit(board: Board, gesture?: object): void {
    if (board === this.board) return;
    if (this.board) this.history.remember(this.board, gesture);
    this.#show(board, gesture);
  }

  /** Makes undo lead to a board that this session has not shown. */
  rememberBefore(board: Board): void {
    this.history.remember(board);
    this.set();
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

  /** Shows an error beside the board, or takes it away. */
  report(error?: ErrorInfo): void {
    this.#error = error;
    this.set();
  }

  /** Shows an error in place of any board. */
  fail(error: ErrorInfo): void {
    this.cancel();
    this.batch(() => {
      this.#answer = undefined;
      this.set({ board: undefined });
      this.playback.forget();
      this.report(error);
    });
  }

  /** Tells the listeners once some work, such as a download, is done, or reports its error. */
  watch(work: Promise<unknown>): void {
    work.then(
      () => this.set(),
      (error) => (error as Error)?.name === "AbortError" || this.report(errorInfoOf(error)),
    );
  }

  /** Shows progress if `work` turns out slow, with a way to abort the job that it belongs to. */
  async waitFor<Value>(work: Promise<Value>, job: LatestTask): Promise<Value> {
    const slow = setTimeout(() => {
      this.#slowJobs.add(job);
      this.set({ progress: NaN });
    }, patienceMs);
    try {
      return await work;
    } finally {
      clearTimeout(slow);
      if (this.#slowJobs.delete(job) && this.#slowJobs.size === 0)
        this.set({ progress: undefined });
    }
  }

  /** Ends the work that is under way. */
  cancel(): void {
    for (const job of [this.#solving, ...this.#slowJobs]) job.abort();
  }

  #show(board: Board, gesture?: object): void {
    const last = this.board;
    const isSameProblem = last?.problem === board.problem;
    const isSameShape = isSameProblem && sameSize(last.grid, board.grid);
    this.batch(() => {
      if (!isSameShape || !sameSearches(last.grid, board.grid)) this.#answer = undefined;
      if (!isSameShape) {
        this.pointing.at(-1);
        this.playback.setMarks(undefined);
      }
      if (!isSameProblem) {
        this.playback.leaveProblem();
        // No brush carries over: what fills an island in one problem is the eraser of the next.
        if (this.tool !== "inspect") this.chooseTool(wallDigit(board.problem));
      }
      this.#error = undefined;
      this.#gesture = gesture;
      this.set({ board, differing: undefined });
      this.cases.follow(last?.grid, board);
      this.playback.forget();
      this.#solving.run((signal) => this.#solve(board, signal, gesture));
    });
  }

  async #solve(board: Board, signal: AbortSignal, gesture?: object): Promise<void> {
    const onProgress = (progress: number): void => {
      if (this.progress !== undefined && !signal.aborted) this.set({ progress });
    };
    try {
      const { problem, grid } = board;
      const solving = core.call("solve", [problem.id, grid], { signal, onProgress });
      // The tools and the legend need not wait for a slow answer.
      const viewing = views[problem.kind] ?? loadView(problem).finally(() => this.set());
      const [solved, view] = await this.waitFor(Promise.all([solving, viewing]), this.#solving);
      // During a stroke every answer is a little behind, and is still better than an older one.
      if (board !== this.board && !(gesture && gesture === this.#gesture)) return;
      this.#answer = { board, solved, scene: view(board, this.language).scene(solved) };
    } catch (error) {
      if (board !== this.board) return;
      this.#answer = undefined;
      this.#error = errorInfoOf(error);
    }
    this.pointing.refresh();
  }
}
