import type { Board } from "../board/board.ts";
import { type Count, judgesCount, takesCount } from "../board/count.ts";
import { firstRevealing, lastStep, type Moment, type Replay } from "../board/replay.ts";
import { errorInfoOf } from "../engine/grid-error.ts";
import type { MistakeId, TieBreaks } from "../engine/mistakes.ts";
import type { ErrorInfo } from "../engine/types.ts";
import type { View } from "../families/common/view.ts";
import { loadView } from "../families/views.ts";
import type { Layer, PlaybackView } from "../links/keys.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";
import { type ComparedMistake, compareMistake, type Gate } from "./comparison.ts";
import { Player, type Timeline, withinLayer } from "./player.ts";
import type { Store } from "./store.ts";

/** What playback and pointing need of the session that they are parts of. */
export interface Owner extends Store<unknown>, Gate {
  readonly board?: Board;
  readonly view?: View;
}

/** A board's search, with a mistake's beside it if one was asked for. */
interface Recording {
  /** Absent if the search is too large to record. */
  replay?: Replay;
  comparison?: ComparedMistake;
  /** Why the comparison could not be had. */
  error?: ErrorInfo;
  timeline?: Timeline;
  /** The first step that shows a part of the answer. */
  revealing?: number;
}

/** Which search of a board is shown, at which step, and whether its answer is kept back. */
export class Playback extends Player<Playback> {
  /** The answer is kept back, until the reader asks for it or plays up to it. */
  readonly hidden: boolean = false;
  /** An exercise is under way, so only it may move the step. */
  readonly locked: boolean = false;
  /** The search runs by once, as a picture: on one board, and with no account of each step. */
  readonly previewing: boolean = false;
  /** The last comparison stays through an edit or a reset, so that the boards hold their places. */
  readonly lastComparison?: ComparedMistake;

  /** What a link, a figure's attributes or the user have asked to see. */
  #asked: Omit<PlaybackView, "step" | "answer" | "quiz"> = {};
  #recording?: Recording;
  #loading?: Promise<void>;
  /** A step of a hidden race that the reader has played to, though no link may open there. */
  #racedTo?: number;
  readonly #task = new LatestTask();
  readonly #owner: Owner;
  readonly #onSteer: () => void;

  /** `onSteer` hears that it is moved, started or stopped by something other than its clock. */
  constructor(owner: Owner, onSteer: () => void) {
    super(owner);
    this.#owner = owner;
    this.#onSteer = onSteer;
  }

  /** With a mistake, the board shows the right and the wrong search side by side. */
  get mistake(): string | undefined {
    return this.#asked.mistake;
  }

  get tieBreaks(): TieBreaks {
    const { mistake, order, parents } = this.#asked;
    return mistake ? { order, parents } : {};
  }

  get marks(): string | undefined {
    return this.#asked.marks;
  }

  /** How the board is numbered, if that is not the judge's way. */
  get count(): Count | undefined {
    const { count, mistake } = this.#asked;
    const problem = this.#owner.board?.problem;
    const applies = count && problem && takesCount(problem, mistake);
    return applies && count !== judgesCount(problem) ? count : undefined;
  }

  get replay(): Replay | undefined {
    return this.#recording?.replay;
  }

  get comparison(): ComparedMistake | undefined {
    return this.#recording?.comparison;
  }

  get timeline(): Timeline | undefined {
    return this.#recording?.timeline;
  }

  get error(): ErrorInfo | undefined {
    return this.#recording?.error;
  }

  /** The search is too large to record. */
  get unavailable(): boolean {
    return !!this.#recording && !this.replay;
  }

  override get step(): number {
    return this.#racedTo ?? this.stepOf(this.position);
  }

  get moment(): Moment | undefined {
    return this.replay && { replay: this.replay, step: Math.min(this.step, lastStep(this.replay)) };
  }

  /** The board shows the question alone. */
  get asking(): boolean {
    return this.asksAt(this.step);
  }

  asksAt(step: number): boolean {
    return this.hidden && step === 0;
  }

  /** A comparison shows all its layers together, and so does a search that has only one. */
  get #chosenLayer(): Layer | undefined {
    const { layer, wave, mistake } = this.#asked;
    if ((layer ?? wave) === undefined || mistake) return undefined;
    const layers = this.#owner.view?.layers;
    const chosen = layers && (layers.areWaves ? wave : layer);
    return chosen === "all" || (chosen ?? 0) < (this.replay?.layers ?? Infinity)
      ? chosen
      : undefined;
  }

  /** The layer that shows alone. */
  get layer(): number | undefined {
    const chosen = this.#chosenLayer;
    return chosen === "all" ? undefined : chosen;
  }

  /** The layers stand side by side at every step, and in any room. */
  get sideBySide(): boolean {
    return this.#chosenLayer === "all";
  }

  /** The step that a view's `step` stands for. A board opens on its answer, or where a mistake bites. */
  stepOf(step: PlaybackView["step"]): number {
    const { last = 0, pause = -1 } = this.timeline ?? {};
    if (this.hidden) return typeof step === "number" && !this.#reveals(step) ? step : 0;
    // A mistake that is only slow shows in the counts at the end.
    if (step === undefined) return pause >= 0 && !this.comparison?.slow ? pause : last;
    return step === "end" ? last : Math.min(step, last);
  }

  #reveals(step: number): boolean {
    return step >= (this.#recording?.revealing ?? 0);
  }

  /** What a link must say to show the same. */
  get view(): PlaybackView {
    const { mistake, tieBreaks, marks, count, position, timeline } = this;
    const key = this.#owner.view?.layers?.areWaves ? "wave" : "layer";
    const answer = this.hidden ? ("hidden" as const) : undefined;
    const shown = { mistake, ...tieBreaks, [key]: this.#chosenLayer, answer, marks, count };
    if (timeline && this.stepOf(position) === this.stepOf(undefined)) return shown;
    const isEnd = timeline ? this.atEnd : position === Infinity;
    return { ...shown, step: isEnd ? "end" : position };
  }

  /** Shows what a link or a figure's attributes ask for. */
  show(view: PlaybackView): void {
    const { mistake, order, parents, marks, count } = view;
    this.batch(() => {
      if (mistake !== this.mistake) this.set({ lastComparison: undefined });
      this.#asked = { mistake, order, parents, marks, count };
      this.forget();
      this.setLayers(view);
      this.hide(view.answer === "hidden", view.step);
    });
  }

  setMistake(mistake?: string): void {
    this.show({ mistake });
  }

  setLayers({ layer, wave }: PlaybackView): void {
    this.#asked = { ...this.#asked, layer, wave };
    if (this.#recording) this.#take(this.#recording);
    if ((layer ?? wave) !== undefined) void this.load();
    this.set();
  }

  setMarks(marks?: string): void {
    this.#asked = { ...this.#asked, marks };
    this.set();
  }

  setCount(count?: Count): void {
    this.#asked = { ...this.#asked, count };
    this.set();
  }

  /** Shows the answer, or hides it again at a view's step. */
  hide(hidden: boolean, step?: PlaybackView["step"]): void {
    this.batch(() => {
      this.set({ hidden });
      this.cue(step);
    });
  }

  /** Pauses at a view's step. Unlike `seek`, it works in an exercise and never reveals the answer. */
  cue(step: PlaybackView["step"]): void {
    this.#onSteer();
    this.position = step === "end" ? Infinity : step;
    this.#racedTo = undefined;
    if (step !== undefined) void this.load();
    this.pause();
  }

  lock(locked: boolean): void {
    this.set({ locked });
  }

  setPreviewing(previewing: boolean): void {
    this.set({ previewing });
  }

  /** Drops the recording of a board that has changed, and goes back to showing the answer. */
  forget(): void {
    this.#task.abort();
    this.#recording = this.#loading = this.position = this.#racedTo = undefined;
    this.pause();
  }

  /** What a link has asked for belongs to one problem. */
  leaveProblem(): void {
    this.#asked = {};
    this.set({ hidden: false, lastComparison: undefined });
  }

  /** Fetches the recording, once. It never resolves for a board that has since changed. */
  override load(): Promise<void> {
    const { board } = this.#owner;
    if (!board) return Promise.resolve();
    this.#loading ??= new Promise((loaded) => {
      this.#task.run(async (signal) => {
        const recording = await this.#record(board, signal);
        if (signal.aborted) return;
        this.#take(recording);
        this.set(recording.error ? {} : { lastComparison: recording.comparison });
        loaded();
      });
    });
    return this.#loading;
  }

  async #record(board: Board, signal: AbortSignal): Promise<Recording> {
    const { mistake, tieBreaks } = this;
    try {
      const comparison = mistake
        ? await compareMistake(board, mistake as MistakeId, tieBreaks, this.#owner)
        : undefined;
      const replay = comparison
        ? comparison.right.replay
        : await core.call("replay", [board.problem.id, board.grid], { signal });
      await loadView(board.problem);
      return { replay, comparison };
    } catch (error) {
      return mistake ? { error: errorInfoOf(error) } : {};
    }
  }

  /** Keeps a recording, with its timeline for the layer that is chosen. */
  #take(recording: Recording): void {
    this.#recording = recording;
    const { replay, comparison, layer } = this;
    if (!replay) return;
    const searches = [replay, comparison?.wrong.replay ?? replay];
    const last = Math.max(...searches.map(lastStep));
    const pause = comparison?.harmless ? -1 : (comparison?.divergence?.step ?? -1);
    const whole = { last, levels: replay.levels, pause };
    recording.timeline = layer === undefined ? whole : withinLayer(whole, replay, layer);
    recording.revealing ??= Math.min(...searches.map(firstRevealing), pause < 0 ? last : pause);
  }

  protected override steer(): boolean {
    if (!this.locked) this.#onSteer();
    return !this.locked;
  }

  /** Going as far as the answer reveals it. */
  protected override arrive(): void {
    const { replay, hidden, position: step = 0 } = this;
    const reveals = hidden && step > 0 && this.#reveals(step);
    // A race's answer is about all of its searches, so the first to arrive does not bring it out.
    const racesOn = !!replay?.racers && step < lastStep(replay);
    this.#racedTo = reveals && racesOn ? step : undefined;
    this.set({ hidden: hidden && (!reveals || racesOn) });
  }
}
