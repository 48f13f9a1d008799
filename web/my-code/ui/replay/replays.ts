import { problemOf } from "../../../engine/problems.ts";
import type { Grid } from "../../../engine/types.ts";
import { loadView } from "../../../families/views.ts";
import { solvedScene } from "../../../render/scene.ts";
import { core } from "../../../worker/core.ts";
import { LatestTask } from "../../../worker/latest-task.ts";
import { traceable } from "../../languages/browser.ts";
import type { Program } from "../../languages/index.ts";
import type { BoardAttempt } from "../check.program.ts";
import { withSandbox } from "../check-worker.ts";
import type { Playground } from "../playground.ts";
import { Player } from "./player.ts";

/** Past this, a cell is too small for its number, and a trace would end long before the search. */
const mostCells = 2500;
/** A program that runs out of time on more cells than this is shown on a smaller grid. */
const mostCellsIfSlow = 60;

/** The replay of one attempt. */
export interface Showing {
  attempt: BoardAttempt;
  /** The grid that the board shows meanwhile. A slow program is replayed on a smaller one. */
  grid: Grid;
  status: "tracing" | "tooLarge" | "untraced" | "stopped" | "ready";
  player?: Player;
}

/** Runs a program again, traced. That never touches its verdict. */
export class Replays {
  showing?: Showing;
  /** The user has put the replay aside, to edit the grid. */
  editing = false;

  readonly #page: Playground;
  readonly #task = new LatestTask();

  constructor(page: Playground) {
    this.#page = page;
  }

  stop(): void {
    this.#task.abort();
  }

  clear(): void {
    this.stop();
    this.showing?.player?.pause();
    this.showing = undefined;
    this.editing = false;
  }

  /** Resolves when it is known whether there is a replay. */
  open(program: Program, attempt: BoardAttempt, grid: Grid): Promise<Player | undefined> {
    this.clear();
    const isLarge = grid.cells.length > mostCells;
    const isSlow = attempt.verdict === "time-out" && grid.cells.length > mostCellsIfSlow;
    const showing: Showing = { attempt, grid, status: isLarge && !isSlow ? "tooLarge" : "tracing" };
    this.showing = showing;
    if (showing.status === "tooLarge") return Promise.resolve(undefined);
    return new Promise((known) => {
      this.#task.run(async (signal) => {
        // Whatever keeps a traced run from working, the verdict stands, and there is no replay.
        showing.player = await this.#trace(program, showing, isSlow, signal).catch(() => undefined);
        showing.status = showing.player ? "ready" : signal.aborted ? "stopped" : "untraced";
        this.#page.session.changed();
        known(showing.player);
      });
    });
  }

  async #trace(
    program: Program,
    { attempt, grid }: Showing,
    isSlow: boolean,
    signal: AbortSignal,
  ): Promise<Player | undefined> {
    // Here, since the page has the parsers already, and the worker would need copies.
    const logging = await traceable(program);
    if (!logging) return undefined;
    const output = attempt.run.ending === "finished" ? attempt.actual : undefined;
    const traced = await withSandbox("replay", { signal, onProgress() {} }, (worker, host) =>
      worker.replay(host, program, logging, isSlow ? undefined : { grid, output }),
    );
    if (!traced) return undefined;
    const replay = {
      ...traced,
      place: attempt.unfair ? undefined : traced.place,
      visits: attempt.verdict === "time-out" ? traced.visits : undefined,
    };
    const board = { problem: problemOf(program.problem), grid: replay.grid };
    const solved = await core.call("solve", [program.problem, replay.grid]);
    const scene = (await loadView(board.problem))(board, this.#page.language).scene(solved);
    return new Player(replay, board, solvedScene(board, { board, solved, scene }), () =>
      this.#page.session.changed(),
    );
  }
}
