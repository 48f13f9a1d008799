// Why some numbers are not the answer, from the trace. It never says what the answer is.

import type { Problem } from "../../engine/problems.ts";
import { Action } from "../../engine/trace.ts";
import { nameOf } from "../../families/common/markup.ts";
import type { Board } from "../../model/board.ts";
import { currentCell, lastStep } from "../../model/moment.ts";
import type { Replay } from "../../model/replay.ts";
import type { QuizWords } from "../../words/quiz/index.ts";

export interface Reason {
  say(words: QuizWords): string;
  /** The step that shows it. */
  step?: number;
}

/** Stands for "no path", however a judge or a student spells that. */
export const none = -1;

/** As people write them: "29 cells", "−1", "1,234", "3, 7, 8". */
export function numbersIn(text: string): number[] {
  const plain = text.normalize("NFKC").replaceAll("−", "-").trim();
  if (/^(no|none|no path|impossible|없음|불가능)\.?$/i.test(plain)) return [none];
  const joined = /^\d{1,3}(,\d{3})+$/.test(plain) ? plain.replaceAll(",", "") : plain;
  return (joined.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
}

/** A cost with diagonals is asked for to two decimals. */
export const isSame = (given: number[], wanted: number[]): boolean =>
  given.length === wanted.length &&
  wanted.every((each, at) => each.toFixed(2) === given[at].toFixed(2));

type Quantity = keyof QuizWords["whyNot"];

/** What each number of an output measures. */
const quantities = {
  cells: ["route"],
  moves: ["route"],
  directions: ["route"],
  minutes: ["route"],
  cost: ["cost"],
  days: ["days"],
  count: ["count"],
  largest: ["largest"],
  largestJoined: ["joined"],
  sortedSizes: ["count"],
  countAndLargest: ["count", "largest"],
  bothCounts: ["count", "count"],
  mostRegions: ["most"],
  leastTotal: ["total"],
  distances: [],
  wallDigits: [],
} as const;

const quantitiesOf = ({ output, takesAlgorithm }: Problem): readonly Quantity[] =>
  takesAlgorithm ? ["chosen"] : quantities[output];

export const canBeNone = (problem: Problem): boolean =>
  ["route", "chosen", "days", "total"].includes(quantitiesOf(problem)[0]);

/** The steps that start a flood. In a search of several groupings, only those of one. */
function floodsOf({ action, subject, layer }: Replay, grouping?: number): number[] {
  return [...action.keys()].filter(
    (step) =>
      action[step] === Action.Start &&
      (grouping === undefined || layer[subject[step]] === grouping),
  );
}

/** What the search has been seen to do that a guess is too low for. */
function witness(board: Board, replay: Replay, part: number, guess: number): Reason | undefined {
  const { action, subject, cost, joined } = replay;
  const output: string = board.problem.output;
  const at = (step: number): string => nameOf(board, currentCell({ replay, step }));
  switch (quantitiesOf(board.problem)[part]) {
    case "route":
    case "cost": {
      // These two count one more than the moves: the start, or the step off the board.
      const most = guess - Number(output === "cells" || output === "minutes");
      const step = action.findLastIndex(
        (done, step) => done === Action.Take && cost[subject[step]] <= most,
      );
      return step < 0 ? undefined : { say: (words) => words.notArrived(guess, step), step };
    }
    case "days": {
      const step = lastStep(replay);
      return subject[step] < 0 ? undefined : { say: (words) => words.notReached(at(step)) };
    }
    case "count": {
      const step = floodsOf(replay, output === "bothCounts" ? part : undefined)[guess];
      return step === undefined
        ? undefined
        : { say: (words) => words.anotherRegion(at(step)), step };
    }
    case "largest": {
      const floods = floodsOf(replay);
      const firsts = [...floods.map((step) => subject[step]), joined[lastStep(replay)]];
      const step = floods.find((_, nth) => firsts[nth + 1] - firsts[nth] > guess);
      return step === undefined ? undefined : { say: (words) => words.largerRegion(at(step)) };
    }
    default:
      return undefined;
  }
}

/** The count is right, and the sizes follow it. */
function whyNotSizes([, ...given]: number[], [, ...wanted]: number[]): Reason {
  if (given.length !== wanted.length) return { say: (words) => words.needsSizes };
  const times = (sizes: number[], size: number): number =>
    sizes.filter((each) => each === size).length;
  const surplus = given.find((size) => times(given, size) > times(wanted, size));
  return {
    say: (words) => (surplus === undefined ? words.needsRising : words.noSuchSize(surplus)),
  };
}

export function whyNotNumbers(
  board: Board,
  replay: Replay | undefined,
  given: number[],
  wanted: number[],
): Reason {
  const { problem } = board;
  const asked = quantitiesOf(problem);
  const hasSizes = problem.output === "sortedSizes" && given.length > 0;
  if (hasSizes && given[0] === wanted[0]) return whyNotSizes(given, wanted);
  if (!hasSizes && given.length !== asked.length) {
    return { say: (words) => words.needsNumbers(asked.length) };
  }
  const part = given.findIndex((guess, at) => !isSame([guess], [wanted[at]]));
  const guess = given[part];
  if (guess === none && canBeNone(problem)) return { say: (words) => words.canBeDone };

  // Where there is no answer, every guess is too low, and is told no more than that.
  const isLow = wanted[part] === none || guess < wanted[part];
  const seen = isLow && replay ? witness(board, replay, part, guess) : undefined;
  return {
    step: seen?.step,
    say(words) {
      const why = words.not(guess, seen?.say(words) ?? words.whyNot[asked[part]][isLow ? 0 : 1]);
      return part > 0 ? `${words.firstIsRight} ${why}` : why;
    },
  };
}
