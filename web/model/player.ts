// Stepping and playing through a timeline: a solver's search, or a run of the user's program.
import { Store } from "./store.ts";
import { advance, firstStep, type Grain, pace, type Timeline } from "./timeline.ts";

/** Node has no frames. */
const nextFrame = (tick: (now: number) => void): unknown =>
  globalThis.requestAnimationFrame?.(tick) ?? setTimeout(() => tick(performance.now()), 16);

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
      nextFrame(tick);
    };
    nextFrame(tick);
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
