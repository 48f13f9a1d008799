// Why a cell is not the next to leave, from the trace. It never names the one that is.

import { nameOf } from "../../families/common/markup.ts";
import type { View } from "../../families/common/view.ts";
import type { Board } from "../../model/board.ts";
import { type Moment, visitsOf, waitingAt } from "../../model/moment.ts";
import type { Replay } from "../../model/replay.ts";
import type { QuizWords } from "../../words/quiz/index.ts";
import { heapKeyOf } from "./order.ts";

interface Asking {
  words: QuizWords;
  /** The frontier's name. */
  store: string;
  board: Board;
  view: View;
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

export function whyNotNext(asking: Asking, moment: Moment, cell: number, layer?: number): string {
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
