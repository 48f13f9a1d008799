import type { Board } from "../../../model/board.ts";
import type { Scene } from "../../../render/scene.ts";
import { type ProgramReplay, type Snapshot, snapshotAt } from "../../explain/replay.ts";
import type { ProgramTable } from "../../explain/tables.ts";

export type Grain = "line" | "cell";

/** Steps a second at the least. A long replay goes faster, to end in about `longestSeconds`. */
const paces = { line: 8, cell: 2 };
const longestSeconds = 40;

/** A replay of the user's program: the step on show, and how it is looked at. */
export class Player {
  readonly replay: ProgramReplay;
  readonly board: Board;
  /** The solver's picture of the same board. */
  readonly answer: Scene;
  step: number;
  grain: Grain = "line";
  table?: ProgramTable;
  /** Undefined shows every layer together. */
  layer?: number;
  turned = false;
  /** The share of a GIF that is made, while one is being made. */
  gifProgress?: number;

  readonly #changed: () => void;
  #clock?: ReturnType<typeof setInterval>;

  constructor(replay: ProgramReplay, board: Board, answer: Scene, changed: () => void) {
    this.replay = replay;
    this.board = board;
    this.answer = answer;
    this.#changed = changed;
    const { tables, place } = replay;
    const named = place && "name" in place ? place.name : undefined;
    this.table = tables.find(({ name }) => name === named) ?? tables[0];
    this.step = place?.step ?? this.last;
  }

  get last(): number {
    return this.replay.steps - 1;
  }

  get moment(): Snapshot {
    return snapshotAt(this.replay, this.step);
  }

  /** Where the search agrees with the solver, the place is a stretch of code and no one line. */
  get atFault(): boolean {
    const { place } = this.replay;
    return place?.step === this.step && place.kind !== "answer";
  }

  get playing(): boolean {
    return this.#clock !== undefined;
  }

  look(change: Partial<Pick<Player, "grain" | "table" | "layer" | "turned">>): void {
    this.pause();
    Object.assign(this, change);
    this.#changed();
  }

  seek(step: number): void {
    this.look({});
    this.step = Math.max(0, Math.min(this.last, step));
  }

  move(direction: 1 | -1): void {
    this.seek(this.#next(direction));
  }

  pause(): void {
    clearInterval(this.#clock);
    this.#clock = undefined;
  }

  /** Playing rests at the place, and at the end. */
  toggle(): void {
    if (this.playing) {
      this.look({});
      return;
    }
    if (this.step === this.last) this.step = 0;
    const { steps, cellSteps, place } = this.replay;
    const count = this.grain === "line" ? steps : cellSteps.length;
    const pace = Math.max(paces[this.grain], count / longestSeconds);
    const atOnce = Math.ceil(pace / 30);
    const end = place && place.step > this.step ? place.step : this.last;
    const tick = (): void => {
      for (let moves = 0; moves < atOnce; moves++) this.step = Math.min(end, this.#next(1));
      if (this.step === end) this.pause();
      this.#changed();
    };
    this.#clock = setInterval(tick, (1000 * atOnce) / pace);
    this.#changed();
  }

  #next(direction: 1 | -1): number {
    const { step } = this;
    const { cellSteps } = this.replay;
    if (this.grain === "line") return step + direction;
    if (direction < 0) return cellSteps.findLast((rest) => rest < step) ?? 0;
    return cellSteps.find((rest) => rest > step) ?? this.last;
  }
}
