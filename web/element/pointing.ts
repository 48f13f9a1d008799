import type { View } from "../families/common/view.ts";
import type { Board } from "../model/board.ts";
import type { Side } from "../model/moment.ts";
import type { Solved } from "../model/solved.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";

/** What pointing needs of the session that owns it. */
interface Owner {
  readonly board?: Board;
  readonly solved?: Solved;
  readonly view?: View;
  changed(): void;
}

/** The cell that the user points at, and the routes that explain its number. */
export class Pointing {
  cell = -1;
  side: Side = "right";
  /** Of boards that stand side by side, the one that the pointer or the cursor was last on. */
  pane = 0;
  /** What the worker has answered to the view's inquiry about the cell. */
  reply?: unknown;
  /** While a stroke goes on, the worker is left to its answers. */
  painting = false;

  readonly #asking = new LatestTask();
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  at(cell: number, side: Side = "right"): void {
    if (cell === this.cell && side === this.side) return;
    this.cell = cell;
    this.side = side;
    this.refresh();
    this.#owner.changed();
  }

  aim(pane: number): void {
    if (pane === this.pane) return;
    this.pane = pane;
    this.#owner.changed();
  }

  refresh(): void {
    const { cell } = this;
    const { board, solved, view } = this.#owner;
    this.reply = undefined;
    this.#asking.abort();
    if (cell < 0 || this.painting || !board || !solved) return;
    const inquiry = view?.inquiry?.(solved, cell);
    if (inquiry === undefined) return;
    this.#asking.run(async (signal) => {
      // A route that cannot be had leaves the cell's own number, which is still right.
      const reply = await core
        .call("inquire", [board.problem.id, board.grid, inquiry], { signal })
        .catch(() => undefined);
      if (signal.aborted || !reply) return;
      this.reply = reply;
      this.#owner.changed();
    });
  }
}
