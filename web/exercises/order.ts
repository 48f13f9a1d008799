// The orders on which a search's steps depend, in words.

import type { Board } from "../board/board.ts";
import type { Replay } from "../board/replay.ts";
import { Action } from "../engine/trace.ts";
import type { QuizWords } from "../words/quiz/index.ts";

type Move = readonly number[];

/** As `cpp/grid/moves.hpp` has them, after the straight moves. */
const diagonals = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** With `order`, such as "RDLU", the four straight moves change places. */
export function movesOf({ problem, grid }: Board, order?: string): Move[] {
  const moves: Move[] = [...problem.moves, ...(grid.diagonal ? diagonals : [])];
  if (!order || !areSteps(moves)) return moves;
  return [...[...order].map((letter) => moves["UDLR".indexOf(letter)]), ...moves.slice(4)];
}

const areSteps = (moves: Move[]): boolean => moves.flat().every((by) => Math.abs(by) <= 1);

const offsets = (moves: readonly Move[]): string =>
  moves.map((move) => `(${move.join(",\u00a0").replaceAll("-", "−")})`).join(" ");

export function orderOf(words: QuizWords, board: Board, order?: string): string[] {
  const moves = movesOf(board, order);
  const ways = (): string =>
    moves.map(([down, across]) => words.ways[down + 1][across + 1]).join(", ");
  const { jumps } = board.problem;
  return [
    areSteps(moves) ? words.order(ways()) : words.leaps(offsets(moves)),
    ...(jumps.length > 0 ? [words.thenJumps(offsets(jumps))] : []),
  ];
}

/** What a heap goes by. */
export const heapKeyOf = ({ grid }: Board): "cost" | "f" | "h" =>
  grid.algorithm === "astar" ? "f" : grid.algorithm === "greedy" ? "h" : "cost";

function heapRuleOf(words: QuizWords, board: Board): string[] {
  const key = heapKeyOf(board);
  return [words.heapRule[key], ...(key === "cost" ? [] : [words.estimate(!!board.grid.diagonal)])];
}

/** The orders on which a search's answer may depend. Greedy search alone needs its heap's for that. */
export const answerRestsOn = (words: QuizWords, board: Board, order?: string): string[] => [
  ...orderOf(words, board, order),
  ...(board.grid.algorithm === "greedy" ? heapRuleOf(words, board) : []),
];

/** Whatever else decides which entry of this search leaves next. */
export function tiesOf(words: QuizWords, board: Board, replay: Replay): string[] {
  const { action, cell, joined, frontier } = replay;
  const starts = Array.from(cell.subarray(0, joined[0]));
  const tokens = [...new Set(starts.map((at) => board.problem.tiles[board.grid.cells[at]].token))];
  const startsAgain = action.lastIndexOf(Action.Start) > action.indexOf(Action.Take);
  return [
    ...(startsAgain ? [words.startsAgain] : []),
    ...(starts.length > 1 ? [tokens.length > 1 ? words.startsByTile(tokens) : words.starts] : []),
    ...(frontier === "heap" ? heapRuleOf(words, board) : []),
    ...(action.includes(Action.Skip) ? [words.waitsTwice] : []),
  ];
}
