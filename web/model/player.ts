// Stepping and playing through a timeline: a solver's search, or a run of the user's program.
import { currentEntry, type Replay } from "../board/replay.ts";
import { Store } from "./store.ts";

export interface Timeline {
  last: number;
  /** The steps at which playback by level rests. */
  levels: Int32Array;
  /** A step at which playback stops of its own accord, or -1. */
  pause: number;
  /** While a layer shows alone: the only steps that are played, up to the last. */
  steps?: Int32Array;
  /** Steps and levels a second, in place of a search's usual pace. */
  pace?: Record<Grain, number>;
}

/** A level is a run of steps: one distance of a search, or one cell's turn in a user's program. */
export type Grain = "step" | "level";

/** However large the search, playback at 1× takes no longer than this. */
const longestSeconds = 15;

/** Whether a step is about an entry of this layer, or adds one to it. */
export function touchesLayer(replay: Replay, step: number, layer: number): boolean {
  for (let entry = replay.joined[step - 1] ?? 0; entry < replay.joined[step]; entry++) {
    if (replay.layer[entry] === layer) return true;
  }
  return replay.layer[currentEntry({ replay, step })] === layer;
}

/** Leaves out the steps at which nothing happens in a layer. The others keep their numbers. */
export function withinLayer(timeline: Timeline, replay: Replay, layer: number): Timeline {
  const { last, levels } = timeline;
  const steps: number[] = [];
  const rests = new Set<number>();
  for (let step = 0, level = 0; step <= last; step++) {
    if (step === last || touchesLayer(replay, step, layer)) steps.push(step);
    const endsLevel = step === levels[level];
    if (endsLevel) level++;
    if (steps.length === 1 || (endsLevel && steps.length > 0)) rests.add(steps[steps.length - 1]);
  }
  return { ...timeline, steps: Int32Array.from(steps), levels: Int32Array.from(rests) };
}

export const firstStep = ({ steps }: Timeline): number => steps?.[0] ?? 0;

/** Steps or levels a second, at 1×. */
export function pace({ last, levels, steps, pace }: Timeline, grain: Grain): number {
  const [count, slowest] = grain === "level" ? [levels.length, 2.5] : [steps?.length ?? last, 8];
  return pace?.[grain] ?? Math.max(slowest, count / longestSeconds);
}

/** The step that lies `count` steps or levels after `step`, or before it if negative. */
export function advance(timeline: Timeline, step: number, grain: Grain, count: number): number {
  const { last, levels, steps } = timeline;
  const stops = grain === "level" ? levels : steps;
  if (!stops || count === 0) return Math.max(0, Math.min(last, step + count));
  const passed = stops.findLastIndex((stop) => (count > 0 ? stop <= step : stop < step));
  const index = passed + count + (count < 0 ? 1 : 0);
  return index < 0 ? Math.min(step, firstStep(timeline)) : (stops[index] ?? last);
}

/** Counts off steps, frame by frame. */
export class Clock {
  #runs = 0;

  /** `pace` gives the steps a second, or nothing to stop. This ends any earlier run. */
  run(pace: () => number | undefined, advance: (steps: number) => void): void {
    const run = ++this.#runs;
    let due = 0;
    let then = performance.now();
    const tick = (now: number): void => {
      const perSecond = run === this.#runs ? pace() : undefined;
      if (perSecond === undefined) return;
      // A tab that was hidden goes on from where it was.
      due += (Math.max(0, Math.min(now - then, 250)) / 1000) * perSecond;
      then = now;
      if (due >= 1) {
        advance(Math.floor(due));
        due %= 1;
      }
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }
}

/** How long a looping player rests at a pause, and at the end. */
const restSeconds = 1.5;

interface PlayerSettings {
  grain: Grain;
  speed: number;
  loop: boolean;
}

/** The step on show, and the clock that moves it on. A subclass supplies the timeline. */
export abstract class Player<Self> extends Store<PlayerSettings | Self> {
  abstract readonly timeline?: Timeline;
  readonly grain: Grain = "step";
  readonly speed: number = 1;
  readonly loop: boolean = false;

  /** The step that was asked for, which may lie past the end. Undefined is where it opens. */
  protected position?: number;
  #playing = false;
  #movedByClock = false;
  #resting = false;
  readonly #clock = new Clock();

  get step(): number {
    return Math.max(0, Math.min(this.position ?? Infinity, this.timeline?.last ?? 0));
  }

  get atEnd(): boolean {
    return !this.timeline || this.step >= this.timeline.last;
  }

  get playing(): boolean {
    return this.#playing;
  }

  /** It was playing, and not the user, that came to this step. */
  get movedByClock(): boolean {
    return this.#movedByClock;
  }

  configure(settings: Partial<PlayerSettings>): void {
    this.set(settings);
  }

  /** Resolves once the timeline is there, or is known not to come. */
  async load(): Promise<void> {}

  /** Pauses at a step, which may depend on the timeline. */
  async seek(step: number | ((timeline: Timeline) => number)): Promise<void> {
    if (!this.steer()) return;
    this.halt();
    if (typeof step === "number") this.position = step;
    await this.load();
    if (this.timeline && typeof step !== "number") this.position = step(this.timeline);
    this.arrive();
  }

  /** Goes `count` steps or levels on, or back if it is negative. */
  move(count: number): Promise<void> {
    return this.seek((timeline) => advance(timeline, this.step, this.grain, count));
  }

  /** Plays or pauses. From the end, it plays from the start. */
  async toggle(): Promise<void> {
    if (!this.steer()) return;
    await this.load();
    this.#playing = !this.#playing && !!this.timeline;
    this.#movedByClock ||= this.#playing;
    if (this.timeline && this.#playing && this.atEnd) this.position = firstStep(this.timeline);
    this.#run();
    this.set();
  }

  pause(): void {
    this.halt();
    this.set();
  }

  /** A board that is off screen keeps its place and does no work. */
  rest(resting: boolean): void {
    this.#resting = resting;
    this.#run();
  }

  /** The user is about to move, start or stop it. Tells whether they may. */
  protected steer(): boolean {
    return true;
  }

  /** The user or the clock has moved it. */
  protected arrive(): void {
    this.set();
  }

  protected halt(): void {
    this.#playing = this.#movedByClock = false;
  }

  #run(): void {
    this.#clock.run(
      () => {
        const { timeline } = this;
        if (!this.#playing || this.#resting || !timeline) return undefined;
        const rests = this.atEnd || (this.loop && this.step === timeline.pause);
        return rests ? 1 / restSeconds : pace(timeline, this.grain) * this.speed;
      },
      (count) => this.timeline && this.batch(() => this.#advance(this.timeline as Timeline, count)),
    );
  }

  #advance(timeline: Timeline, count: number): void {
    const from = this.step;
    this.position = this.atEnd ? firstStep(timeline) : advance(timeline, from, this.grain, count);
    const pauses = from < timeline.pause && this.step >= timeline.pause;
    if (pauses) this.position = timeline.pause;
    this.arrive();
    if (pauses || this.atEnd) this.#playing = this.loop;
  }
}
