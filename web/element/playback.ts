import type { Fault } from "../engine/types.ts";
import { lastStep, type Moment } from "../state/moment.ts";
import type { Replay } from "../state/replay.ts";
import { advance, type Grain, pace, type Timeline } from "../state/timeline.ts";
import { core } from "../worker/core.ts";
import { Newest } from "../worker/newest.ts";
import type { Comparison } from "./lab.ts";
import { loadLab } from "./on-demand.ts";
import type { Session } from "./session.ts";

/** How long a looping playback rests on the answer. */
const restMs = 1500;

/** The step that a session shows, and the clock that moves it on. */
export class Playback {
  replay?: Replay;
  /** With a mistake, the board shows the right and the wrong search side by side. */
  mistake?: string;
  comparison?: Comparison;
  /** The last comparison stays through an edit, so that the two boards hold their places. */
  lastComparison?: Comparison;
  timeline?: Timeline;
  /** The search is too large to record. */
  unavailable = false;

  playing = false;
  loop = false;
  speed = 1;
  grain: Grain = "cell";
  /** The count of broken walls whose layer shows alone. */
  layer?: number;

  #step = Infinity;
  #loading?: Promise<void>;
  #frame = 0;
  #resting = false;
  readonly #recording = new Newest();
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get step(): number {
    return Math.min(this.#step, this.timeline?.last ?? 0);
  }

  get atEnd(): boolean {
    return !this.timeline || this.#step >= this.timeline.last;
  }

  get moment(): Moment | undefined {
    return this.replay && { replay: this.replay, step: Math.min(this.step, lastStep(this.replay)) };
  }

  /** Drops the recording of a board that has changed, and goes back to showing the answer. */
  forget(): void {
    this.#recording.abort();
    this.replay = this.comparison = this.timeline = this.#loading = undefined;
    this.playing = this.unavailable = false;
    this.#step = Infinity;
  }

  /** A mistake and a layer belong to one problem. */
  leaveProblem(): void {
    this.mistake = this.lastComparison = this.layer = undefined;
  }

  setMistake(mistake?: string): void {
    this.mistake = mistake;
    this.lastComparison = undefined;
    this.forget();
    this.#session.changed();
  }

  /** Fetches the recording, once. It never resolves for a board that has since changed. */
  load(): Promise<void> {
    const { board } = this.#session;
    if (!board) return Promise.resolve();
    this.#loading ??= new Promise((loaded) => {
      this.#recording.run(async (signal) => {
        try {
          const { mistake } = this;
          const comparison = mistake ? await (await loadLab()).compare(board, mistake) : undefined;
          const replay = comparison
            ? comparison.right.replay
            : await core.call("replay", [board.problem.id, board.grid], { signal });
          if (signal.aborted) return;
          this.#take(replay, comparison);
        } catch (fault) {
          if (signal.aborted) return;
          this.unavailable = true;
          if (this.mistake) this.#session.fault = fault as Fault;
        }
        this.#session.changed();
        loaded();
      });
    });
    return this.#loading;
  }

  #take(replay?: Replay, comparison?: Comparison): void {
    this.replay = replay;
    this.comparison = this.lastComparison = comparison;
    this.unavailable = !replay;
    if (!replay) return;
    const last = Math.max(lastStep(replay), lastStep(comparison?.wrong.replay ?? replay));
    this.timeline = { last, levels: replay.levels, pause: comparison?.parting ?? -1 };
    // A mistake that is only slow shows in the counts at the end, not in where it parts.
    if (this.timeline.pause >= 0 && !comparison?.slow) this.#step = this.timeline.pause;
    if ((this.layer ?? 0) >= replay.layers) this.layer = undefined;
  }

  /** Pauses at a step, which may depend on the timeline. */
  async seek(step: number | ((timeline: Timeline) => number)): Promise<void> {
    this.playing = false;
    await this.load();
    if (this.timeline) this.#step = typeof step === "number" ? step : step(this.timeline);
    this.#session.changed();
  }

  move(count: number): Promise<void> {
    return this.seek((timeline) => advance(timeline, this.step, this.grain, count));
  }

  async toggle(): Promise<void> {
    await this.load();
    this.playing = !this.playing && !!this.timeline;
    if (this.playing && this.atEnd) this.#step = 0;
    this.#run();
    this.#session.changed();
  }

  /** A board that is off screen keeps its place and does no work. */
  rest(resting: boolean): void {
    this.#resting = resting;
    this.#run();
  }

  #run(): void {
    cancelAnimationFrame(this.#frame);
    let due = 0;
    let then = performance.now();
    const tick = (now: number): void => {
      const { timeline } = this;
      if (!this.playing || this.#resting || !timeline) return;
      // A tab that was hidden goes on from where it was.
      const elapsed = Math.max(0, Math.min(now - then, 250));
      then = now;
      const resting = this.atEnd || (this.loop && this.step === timeline.pause);
      due += resting
        ? elapsed / restMs
        : (elapsed / 1000) * pace(timeline, this.grain) * this.speed;
      if (due >= 1) {
        this.#advance(timeline, Math.floor(due));
        due %= 1;
      }
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #advance(timeline: Timeline, count: number): void {
    const from = this.step;
    this.#step = this.atEnd ? 0 : advance(timeline, from, this.grain, count);
    const parts = from < timeline.pause && this.#step >= timeline.pause;
    if (parts) this.#step = timeline.pause;
    if (parts || this.atEnd) this.playing = this.loop;
    this.#session.changed();
  }
}
