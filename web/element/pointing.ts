import { positionOf } from "../state/board.ts";
import type { Land } from "../state/solved.ts";
import { core } from "../worker/core.ts";
import { Newest } from "../worker/newest.ts";
import type { Session } from "./session.ts";

/** The cell that the user points at, and the routes that explain its number. */
export class Pointing {
  cell = -1;
  route?: Int32Array;
  land?: Land;
  /** While a stroke goes on, the worker is left to its answers. */
  painting = false;

  readonly #asking = new Newest();
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  at(cell: number): void {
    if (cell === this.cell) return;
    this.cell = cell;
    this.refresh();
    this.#session.changed();
  }

  refresh(): void {
    const { cell } = this;
    const { board, solved } = this.#session;
    this.route = this.land = undefined;
    this.#asking.abort();
    if (cell < 0 || this.painting || !board || !solved) return;
    const { problem, grid } = board;

    if (solved.kind === "path" && solved.moves[cell] > 0) {
      if (grid.cells[cell] !== problem.open && !solved.solution.broken.includes(cell)) return;
      const toCell = { ...grid, goal: positionOf(grid, cell), breaks: solved.breaks?.[cell] };
      this.#ask((signal) => core.call("route", [problem.id, toCell], { signal }), "route");
    } else if (solved.kind === "house" && grid.cells[cell] === problem.open) {
      this.#ask((signal) => core.call("inspectLand", [grid, cell], { signal }), "land");
    }
  }

  #ask<Field extends "route" | "land">(
    question: (signal: AbortSignal) => Promise<this[Field]>,
    field: Field,
  ): void {
    this.#asking.run(async (signal) => {
      // A route that cannot be had leaves the cell's own number, which is still right.
      const reply = await question(signal).catch(() => undefined);
      if (signal.aborted || !reply) return;
      this[field] = reply;
      this.#session.changed();
    });
  }
}
