import type { Board } from "../model/board.ts";
import { type PlaybackView, withView } from "../model/link-keys.ts";
import type { Session } from "../model/session.ts";
import { Store } from "../model/store.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";

/** The link that takes what a figure shows to the playground. */
export class OpenLink extends Store<OpenLink> {
  readonly #session: Session;
  readonly #encoding = new LatestTask();
  #board?: Board;
  #bare?: string;

  constructor(session: Session) {
    super(session);
    this.#session = session;
  }

  fragmentOf(view: PlaybackView): string | undefined {
    return this.#session.board && this.#bare && withView(this.#bare, view);
  }

  follow(board: Board): void {
    if (board === this.#board) return;
    this.#board = board;
    this.#encoding.run(async () => {
      this.#bare = await core.call("encodeLink", [{ problem: board.problem.id, grid: board.grid }]);
      this.set();
    });
  }
}
