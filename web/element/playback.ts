import { errorInfoOf } from "../engine/grid-error.ts";
import type { Habits } from "../engine/mistakes.ts";
import type { Algorithm, ErrorInfo } from "../engine/types.ts";
import type { View } from "../families/common/view.ts";
import { loadView } from "../families/views.ts";
import type { Board } from "../model/board.ts";
import type { Layer, PlaybackView } from "../model/link-keys.ts";
import { firstTelling, lastStep, type Moment } from "../model/moment.ts";
import type { Replay } from "../model/replay.ts";
import {
  advance,
  firstStep,
  type Grain,
  pace,
  type Timeline,
  withinLayer,
} from "../model/timeline.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";
import { Clock } from "./clock.ts";
import type { Comparison } from "./extras.ts";
import { loadExtras } from "./on-demand.ts";

/** What playback needs of the session that owns it. */
interface Owner {
  readonly board?: Board;
  readonly view?: View;
  error?: ErrorInfo;
  changed(): void;
}

/** How long a looping playback rests on the answer. */
const restSeconds = 1.5;

/** The step that a session shows, and the clock that moves it on. */
export class Playback {
  replay?: Replay;
  /** With a mistake, the board shows the right and the wrong search side by side. */
  mistake?: string;
  habits: Habits = {};
  comparison?: Comparison;
  /** The last comparison stays through an edit or a reset, so that the boards hold their places. */
  lastComparison?: Comparison;
  timeline?: Timeline;
  /** The search is too large to record. */
  unavailable = false;

  playing = false;
  loop = false;
  speed = 1;
  grain: Grain = "cell";
  /** The answer is kept back, until the reader asks for it or plays up to it. */
  hidden = false;
  /** An exercise is under way, so only it may move the step. */
  locked = false;
  marks?: string;
  /** In a race, the search whose program shows. */
  listed?: Algorithm;
  /** It was playing, and not the user, that came to this step. */
  movedByClock = false;
  /** The search runs by once, as a picture: on one board, and with no account of each step. */
  previewing = false;
  /** Hears that playback is moved, started or stopped by something other than its clock. */
  onSteer?: () => void;

  /** Undefined stands for the step at which the board opens. */
  #step?: number;
  #layers: Pick<PlaybackView, "layer" | "wave"> = {};
  #telling = 0;
  /** A step of a hidden race that the reader has played to, though no link may open there. */
  #racedTo?: number;
  /** Why the comparison could not be had. */
  #error?: ErrorInfo;
  #loading?: Promise<void>;
  #resting = false;
  readonly #clock = new Clock();
  readonly #recording = new LatestTask();
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get step(): number {
    return this.#racedTo ?? this.stepOf(this.#step);
  }

  /** The board shows the question alone. */
  get asking(): boolean {
    return this.hidden && this.step === 0;
  }

  /** A comparison shows all its layers together, and so does a search that has only one. */
  get #chosenLayer(): Layer | undefined {
    const { layer, wave } = this.#layers;
    if ((layer ?? wave) === undefined || this.mistake) return undefined;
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
    if (this.hidden) return typeof step === "number" && step < this.#telling ? step : 0;
    // A mistake that is only slow shows in the counts at the end.
    if (step === undefined) return pause >= 0 && !this.comparison?.slow ? pause : last;
    return step === "end" ? last : Math.min(step, last);
  }

  /** What a link must say to show the same. */
  get view(): PlaybackView {
    const { mistake, habits, marks } = this;
    const key = this.#owner.view?.layers?.areWaves ? "wave" : "layer";
    const answer = this.hidden ? ("hidden" as const) : undefined;
    const shown = { mistake, ...habits, [key]: this.#chosenLayer, answer, marks };
    if (this.timeline && this.stepOf(this.#step) === this.stepOf(undefined)) return shown;
    const isEnd = this.timeline ? this.atEnd : this.#step === Infinity;
    return { ...shown, step: isEnd ? "end" : this.#step };
  }

  get atEnd(): boolean {
    return !this.timeline || this.step >= this.timeline.last;
  }

  get moment(): Moment | undefined {
    return this.replay && { replay: this.replay, step: Math.min(this.step, lastStep(this.replay)) };
  }

  /** Drops the recording of a board that has changed, and goes back to showing the answer. */
  forget(): void {
    this.#recording.abort();
    this.replay = this.comparison = this.timeline = this.#loading = undefined;
    this.playing = this.unavailable = this.movedByClock = false;
    if (this.#owner.error === this.#error) this.#owner.error = undefined;
    this.#step = this.#racedTo = this.#error = undefined;
    this.#telling = 0;
  }

  /** What a link has asked for belongs to one problem. */
  leaveProblem(): void {
    this.mistake = this.lastComparison = undefined;
    this.#layers = {};
    this.hidden = false;
    this.habits = {};
  }

  /** Shows what a link or a figure's attributes ask for. */
  show(view: PlaybackView): void {
    const { mistake, order, parents } = view;
    if (mistake !== this.mistake) this.lastComparison = undefined;
    this.mistake = mistake;
    this.habits = mistake ? { order, parents } : {};
    this.forget();
    this.hidden = view.answer === "hidden";
    this.marks = view.marks;
    this.setLayers(view);
    this.cue(view.step);
  }

  setMistake(mistake?: string): void {
    this.show({ mistake });
  }

  setLayers({ layer, wave }: PlaybackView): void {
    this.#layers = { layer, wave };
    this.#layOutTimeline();
    if ((layer ?? wave) !== undefined) void this.load();
    this.#owner.changed();
  }

  /** Shows the answer, or hides it again at a view's step. */
  hide(hidden: boolean, step?: PlaybackView["step"]): void {
    this.hidden = hidden;
    this.cue(step);
  }

  /** Pauses at a view's step. */
  cue(step: PlaybackView["step"]): void {
    this.onSteer?.();
    this.playing = this.movedByClock = false;
    this.#step = step === "end" ? Infinity : step;
    this.#racedTo = undefined;
    if (step !== undefined) void this.load();
    this.#owner.changed();
  }

  /** Fetches the recording, once. It never resolves for a board that has since changed. */
  load(): Promise<void> {
    const { board } = this.#owner;
    if (!board) return Promise.resolve();
    this.#loading ??= new Promise((loaded) => {
      this.#recording.run(async (signal) => {
        try {
          const { mistake } = this;
          const comparison = mistake
            ? await (await loadExtras()).compare(board, mistake, this.habits)
            : undefined;
          const replay = comparison
            ? comparison.right.replay
            : await core.call("replay", [board.problem.id, board.grid], { signal });
          await loadView(board.problem);
          if (signal.aborted) return;
          this.#take(replay, comparison);
        } catch (error) {
          if (signal.aborted) return;
          this.unavailable = true;
          if (this.mistake) this.#owner.error = this.#error = errorInfoOf(error);
        }
        this.#owner.changed();
        loaded();
      });
    });
    return this.#loading;
  }

  #take(replay?: Replay, comparison?: Comparison): void {
    this.replay = replay;
    this.comparison = this.lastComparison = comparison;
    this.unavailable = !replay;
    this.#layOutTimeline();
    if (!replay || !this.timeline) return;
    const { last, pause } = this.timeline;
    const searches = [replay, comparison?.wrong.replay ?? replay];
    this.#telling = Math.min(...searches.map(firstTelling), pause < 0 ? last : pause);
  }

  #layOutTimeline(): void {
    const { replay, comparison, layer } = this;
    if (!replay) return;
    const last = Math.max(lastStep(replay), lastStep(comparison?.wrong.replay ?? replay));
    const pause = comparison?.harmless ? -1 : (comparison?.divergence?.step ?? -1);
    const whole = { last, levels: replay.levels, pause };
    this.timeline = layer === undefined ? whole : withinLayer(whole, replay, layer);
  }

  /** Pauses at a step, which may depend on the timeline. */
  async seek(step: number | ((timeline: Timeline) => number)): Promise<void> {
    if (this.locked) return;
    this.onSteer?.();
    this.playing = this.movedByClock = false;
    if (typeof step === "number") this.#step = step;
    await this.load();
    if (this.timeline && typeof step !== "number") this.#step = step(this.timeline);
    this.#revealIfPassed();
    this.#owner.changed();
  }

  #revealIfPassed(): void {
    const { replay } = this;
    const step = this.#step ?? 0;
    const tells = this.hidden && step > 0 && step >= this.#telling;
    // A race's answer is about all of its searches, so the first to arrive does not bring it out.
    const racesOn = !!replay?.racers && step < lastStep(replay);
    this.#racedTo = tells && racesOn ? step : undefined;
    if (tells && !racesOn) this.hidden = false;
  }

  move(count: number): Promise<void> {
    return this.seek((timeline) => advance(timeline, this.step, this.grain, count));
  }

  async toggle(): Promise<void> {
    if (this.locked) return;
    this.onSteer?.();
    await this.load();
    this.playing = !this.playing && !!this.timeline;
    this.movedByClock ||= this.playing;
    if (this.timeline && this.playing && this.atEnd) this.#step = firstStep(this.timeline);
    this.#run();
    this.#owner.changed();
  }

  /** A board that is off screen keeps its place and does no work. */
  rest(resting: boolean): void {
    this.#resting = resting;
    this.#run();
  }

  #run(): void {
    this.#clock.run(
      () => {
        const { timeline } = this;
        if (!this.playing || this.#resting || !timeline) return undefined;
        const rests = this.atEnd || (this.loop && this.step === timeline.pause);
        return rests ? 1 / restSeconds : pace(timeline, this.grain) * this.speed;
      },
      (count) => this.timeline && this.#advance(this.timeline, count),
    );
  }

  #advance(timeline: Timeline, count: number): void {
    const from = this.step;
    this.#step = this.atEnd ? firstStep(timeline) : advance(timeline, from, this.grain, count);
    const parts = from < timeline.pause && this.step >= timeline.pause;
    if (parts) this.#step = timeline.pause;
    this.#revealIfPassed();
    if (parts || this.atEnd) this.playing = this.loop;
    this.#owner.changed();
  }
}
