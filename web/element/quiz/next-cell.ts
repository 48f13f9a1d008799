import { Action } from "../../engine/trace.ts";
import { type Moment, waitingAt } from "../../state/moment.ts";
import type { Replay } from "../../state/replay.ts";
import { nameOf } from "../../views/common/markup.ts";
import type { View } from "../../views/common/view.ts";
import { Exercise } from "./exercise.ts";
import { tiesOf } from "./order.ts";
import { whyNotNext } from "./why-not-next.ts";

const mostTurns = 10;

const leaving: number[] = [Action.Take, Action.Skip, Action.Goal];

/** The first few steps, from one on, after which an entry leaves. */
function turnsFrom({ action }: Replay, from: number): number[] {
  const turns: number[] = [];
  for (let step = from; step < action.length && turns.length < mostTurns; step++) {
    if (leaving.includes(action[step + 1])) turns.push(step);
  }
  return turns;
}

/** Click the cell that leaves the frontier next, several times running. */
export class NextCell extends Exercise {
  /** The steps at which it asks, and how many of them have been answered. */
  turns: number[] = [];
  answered = 0;
  readonly #missed = new Set<number>();
  #replay?: Replay;

  async begin(): Promise<void> {
    const { playback } = this.session;
    await this.after(playback.load());
    const replay = playback.replay;
    this.#replay = replay;
    const { step } = this.setting.view;
    const asked = replay && typeof step === "number" ? turnsFrom(replay, step) : [];
    this.turns = replay && asked.length === 0 ? turnsFrom(replay, 0) : asked;
    if (this.turns.length > 0) return playback.hide(false, this.turns[0]);
    const say = (): string =>
      replay ? this.words.nothingLeaves(this.store) : this.session.words.tooLargeToPlay;
    this.tell({ kind: "shown", say }, true);
  }

  /** The frontier's name, in the middle of a sentence. */
  get store(): string {
    const frontier = this.#replay?.frontier ?? this.board.problem.frontier;
    return this.session.words.frontiers[frontier].toLowerCase();
  }

  get question(): string {
    return this.words.whichNext(this.store);
  }

  override get assumptions(): string[] {
    const ties = this.#replay ? tiesOf(this.words, this.board, this.#replay) : [];
    return [...super.assumptions, ...ties];
  }

  /** The moment at which a turn is asked. */
  momentOf(turn: number): Moment {
    return { replay: this.#replay as Replay, step: this.turns[turn] };
  }

  cellOf(turn: number): number {
    const moment = this.momentOf(turn);
    return moment.replay.cell[waitingAt(moment)[0]];
  }

  pick(cell: number): void {
    if (this.done) return;
    if (cell === this.cellOf(this.answered)) this.#advance("right");
    else this.#refuse(cell);
  }

  #refuse(cell: number): void {
    const { session, board, answered } = this;
    this.#missed.add(answered);
    session.differing = Int32Array.of(cell);
    const say = (): string => {
      const view = session.view as View;
      const asking = { words: this.words, store: this.store, board, view };
      return this.words.notCell(
        view.placeOf(cell),
        whyNotNext(asking, this.momentOf(answered), cell),
      );
    };
    this.tell({ kind: "wrong", say });
  }

  async reveal(): Promise<void> {
    if (this.done) return;
    this.#missed.add(this.answered);
    this.#advance("shown");
  }

  #advance(kind: "right" | "shown"): void {
    const { session, turns } = this;
    const at = nameOf(this.board, this.cellOf(this.answered));
    const done = ++this.answered === turns.length;
    session.differing = undefined;
    session.playback.cue(turns[this.answered] ?? turns[turns.length - 1] + 1);
    const say = (): string => {
      const { rightCell, shownCell, score } = this.words;
      const told = (kind === "right" ? rightCell : shownCell)(at);
      return done ? `${told} ${score(turns.length - this.#missed.size, turns.length)}` : told;
    };
    this.tell({ kind, say }, done);
  }
}
