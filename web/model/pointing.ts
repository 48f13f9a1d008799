import type { Side } from "../board/replay.ts";
import type { Solved } from "../board/solved.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";
import type { Owner } from "./playback.ts";
import { Store } from "./store.ts";

/** The cell that the user points at, and the routes that explain its number. */
export class Pointing extends Store<Pointing> {
  readonly cell: number = -1;
  readonly side: Side = "right";
  /** Of boards that stand side by side, the one that the pointer or the cursor was last on. */
  readonly pane: number = 0;
  /** While a stroke goes on, the worker is left to its answers. */
  readonly painting: boolean = false;

  #reply?: unknown;
  readonly #asking = new LatestTask();
  readonly #owner: Owner;
  readonly #solved: () => Solved | undefined;

  /** `solved` gives the answer even while it is hidden, so that a reply is ready once it shows. */
  constructor(owner: Owner, solved: () => Solved | undefined) {
    super(owner);
    this.#owner = owner;
    this.#solved = solved;
  }

  /** What the worker has answered to the view's inquiry about the cell: a part of the answer. */
  get reply(): unknown {
    return this.#owner.disclose(this.#reply);
  }

  at(cell: number, side: Side = "right"): void {
    if (cell !== this.cell || side !== this.side) this.#ask({ cell, side });
  }

  aim(pane: number): void {
    if (pane !== this.pane) this.set({ pane });
  }

  setPainting(painting: boolean): void {
    if (painting !== this.painting) this.#ask({ painting });
  }

  /** Asks about the same cell again, of a new answer. */
  refresh(): void {
    this.#ask({});
  }

  #ask(changes: Partial<Pointing>): void {
    this.#asking.abort();
    this.#reply = undefined;
    this.set(changes);
    const { board, view } = this.#owner;
    const solved = this.#solved();
    if (this.cell < 0 || this.painting || !board || !solved) return;
    const inquiry = view?.inquiry?.(solved, this.cell);
    if (inquiry === undefined) return;
    this.#asking.run(async (signal) => {
      // A route that cannot be had leaves the cell's own number, which is still right.
      const reply = await core
        .call("inquire", [board.problem.id, board.grid, inquiry], { signal })
        .catch(() => undefined);
      if (!reply || signal.aborted) return;
      this.#reply = reply;
      this.set();
    });
  }
}
