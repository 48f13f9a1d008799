// The exercise of picking the next cell. Why a pick is wrong comes from the trace, and never names it.

import type { Board } from "../board/board.ts";
import { currentCell, type Moment, type Replay, visitsOf, waitingAt } from "../board/replay.ts";
import { mostAsked } from "../display/layers.ts";
import { layerPointedAt, sceneAt } from "../display/scenes.ts";
import { Action } from "../engine/trace.ts";
import { nameOf } from "../families/common/markup.ts";
import type { View } from "../families/common/view.ts";
import type { Scene } from "../render/scene.ts";
import type { QuizWords } from "../words/quiz/index.ts";
import { Exercise } from "./exercise.ts";
import { heapKeyOf, orderOf, tiesOf } from "./order.ts";

interface Asking {
  words: QuizWords;
  /** The frontier's name. */
  store: string;
  board: Board;
}

const stepOfJoining = ({ joined }: Replay, entry: number): number =>
  joined.findIndex((entries) => entries > entry);

function byAge({ words, board }: Asking, replay: Replay, own: number, next: number): string {
  const [ownStep, nextStep] = [own, next].map((entry) => stepOfJoining(replay, entry));
  if (ownStep !== nextStep) return words.joinedAt(ownStep, nextStep);
  const parent = replay.parent[own];
  if (parent < 0) return words.startedTogether;
  return words.joinedTogether(nameOf(board, replay.cell[parent]), next > own);
}

function byPriority(asking: Asking, replay: Replay, own: number, next: number): string {
  const { words, board } = asking;
  const { cost, priority = cost } = replay;
  const key = heapKeyOf(board);
  const name = key === "cost" ? words.cost : key;
  const [ownRank, nextRank] = [priority[own], priority[next]];
  if (nextRank < ownRank) return `${words.ranksLower(name, ownRank, nextRank)} ${words.gives.heap}`;
  const tieBreak =
    cost[next] > cost[own] ? words.cameFarther(cost[own], cost[next]) : words.isOlder;
  return `${words.ties(name, ownRank)} ${tieBreak}`;
}

function whyNotNext(asking: Asking, moment: Moment, cell: number, layer?: number): string {
  const { words, store } = asking;
  const { replay } = moment;
  const waiting = waitingAt(moment);
  const visits = visitsOf(moment, cell, layer);
  const [next, own] = [waiting[0], waiting.find((entry) => visits.includes(entry))];
  if (own === undefined) {
    const left = visits.map((entry) => replay.leftAt[entry]);
    return left.length > 0 ? words.hasLeft(store, Math.max(...left)) : words.neverJoined(store);
  }
  switch (replay.frontier) {
    case "heap":
      return byPriority(asking, replay, own, next);
    case "deque":
      return `${next > own ? words.jumped : byAge(asking, replay, own, next)} ${words.gives.deque}`;
    default:
      return `${byAge(asking, replay, own, next)} ${next > own ? words.gives.stack : words.gives.queue}`;
  }
}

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
export class NextCell extends Exercise<NextCell> {
  /** The steps at which it asks, and how many of them have been answered. */
  readonly turns: number[] = [];
  readonly answered: number = 0;
  readonly missedIn?: number;
  #layers: number[] = [];
  readonly #missed = new Set<number>();
  #replay?: Replay;

  async begin(): Promise<void> {
    const { playback } = this.session;
    await this.after(playback.load());
    const replay = playback.replay;
    this.#replay = replay;
    const { step } = this.setting.view;
    const asked = replay && typeof step === "number" ? turnsFrom(replay, step) : [];
    this.set({ turns: replay && asked.length === 0 ? turnsFrom(replay, 0) : asked });
    this.#layers = this.#layersInPlay();
    if (this.turns.length > 0) return playback.hide(false, this.turns[0]);
    const say = (): string =>
      replay ? this.words.nothingLeaves(this.store) : this.session.words.tooLargeToPlay;
    this.tell({ kind: "shown", say }, true);
  }

  /** Where a cell has several states: the first, and those that wait at some turn. */
  #layersInPlay(): number[] {
    const { layers, gauge } = this.session.view as View;
    if (!layers || layers.areWaves || gauge) return [];
    const waiting = this.turns.flatMap((_, turn) => {
      const moment = this.momentOf(turn);
      return Array.from(waitingAt(moment), (entry) => moment.replay.layer[entry]);
    });
    const inPlay = [...new Set([0, ...waiting])].sort((one, other) => one - other);
    return inPlay.length > 1 && inPlay.length <= mostAsked ? inPlay : [];
  }

  override get layers(): number[] | undefined {
    return this.done ? undefined : this.#layers;
  }

  /** Its boards at the first turn and at the last, whose numbers are the longest. */
  override get scenes(): Scene[] {
    const { session, board, turns, done } = this;
    const layers = this.#layers.length > 0 ? this.#layers : [undefined];
    return (done ? [] : [turns[0], turns[turns.length - 1]]).flatMap((step) =>
      layers.map((layer) => sceneAt(session, board, "right", step, layer)),
    );
  }

  override get centre(): number {
    return this.turns.length > 0 ? Math.max(0, currentCell(this.momentOf(0))) : 0;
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
    return [...orderOf(this.words, this.board), ...ties, ...this.#orderOfLayers];
  }

  /** Where a search takes its layers in turn, and goes on to the next during the exercise. */
  get #orderOfLayers(): string[] {
    const layers = this.session.view?.layers;
    const taken = new Set(this.turns.flatMap((_, turn) => layers?.at?.(this.momentOf(turn)) ?? []));
    return layers && taken.size > 1 ? [this.words.layersInTurn([...taken].map(layers.name))] : [];
  }

  /** The moment at which a turn is asked. */
  momentOf(turn: number): Moment {
    return { replay: this.#replay as Replay, step: this.turns[turn] };
  }

  /** What leaves at a turn. It has a layer only where the layers stand side by side. */
  leaverAt(turn: number): { cell: number; layer?: number } {
    const moment = this.momentOf(turn);
    const [entry] = waitingAt(moment);
    const { cell, layer } = moment.replay;
    return { cell: cell[entry], layer: this.#layers.length > 0 ? layer[entry] : undefined };
  }

  /** A cell's name, with that of the board that it is on. */
  placeIn(place: string, layer?: number): string {
    const name = layer === undefined ? undefined : this.session.view?.layers?.name(layer);
    return name ? this.words.inLayer(place, name) : place;
  }

  override get picker(): Exercise["picker"] {
    return this.done ? super.picker : (cell) => this.pick(cell, layerPointedAt(this.session));
  }

  /** `layer` is that of the board on which the cell was picked, if there are several. */
  pick(cell: number, layer?: number): void {
    if (this.done) return;
    const leavesAt = (turn: number): boolean => {
      const leaver = this.leaverAt(turn);
      return cell === leaver.cell && (layer ?? leaver.layer) === leaver.layer;
    };
    const { answered } = this;
    if (leavesAt(answered)) this.#advance("right");
    // The last right answer, given once more, is a slip of the hand and costs no point.
    else this.#refuse(cell, layer, answered > 0 && leavesAt(answered - 1));
  }

  #refuse(cell: number, layer: number | undefined, isSlip: boolean): void {
    const { session, board, answered } = this;
    if (!isSlip) this.#missed.add(answered);
    session.markDiffering(Int32Array.of(cell));
    this.set({ missedIn: layer });
    const say = (): string => {
      const view = session.view as View;
      const asking = { words: this.words, store: this.store, board };
      return this.words.notCell(
        this.placeIn(view.placeOf(cell), layer),
        whyNotNext(asking, this.momentOf(answered), cell, layer),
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
    const { cell, layer } = this.leaverAt(this.answered);
    this.set({ answered: this.answered + 1 });
    const done = this.answered === turns.length;
    session.markDiffering(undefined);
    session.playback.cue(turns[this.answered] ?? turns[turns.length - 1] + 1);
    const say = (): string => {
      const { rightCell, shownCell, score } = this.words;
      const at = this.placeIn(nameOf(this.board, cell), layer);
      const told = (kind === "right" ? rightCell : shownCell)(at);
      return done ? `${told} ${score(turns.length - this.#missed.size, turns.length)}` : told;
    };
    this.tell({ kind, say }, done);
  }
}
