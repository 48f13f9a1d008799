// The sum that explains a wall's number.

import type { Position } from "../../engine/types.ts";
import { type Board, cellAt, contains, neighboursOf, positionOf } from "../../model/board.ts";
import { Tone } from "../../model/tones.ts";
import { number } from "../../words/language.ts";
import { inTone, struck, unseen } from "../common/markup.ts";
import {
  type RegionsMoment,
  regionAt,
  regionName,
  regionSoFar,
  type SolvedRegions,
} from "./regions.ts";
import type { LabelOf } from "./scene.ts";
import type { regionsWords } from "./words.ts";

/** A region on one side of a wall. */
interface Term {
  label: number;
  size: number;
  shade: number;
  counted: boolean;
}

export interface WallSum {
  countsItself: boolean;
  terms: Term[];
}

export const totalOf = ({ countsItself, terms }: WallSum): number =>
  terms.reduce((sum, { size, counted }) => sum + (counted ? size : 0), Number(countsItself));

function eachRegionOnce(
  { grid }: Board,
  wall: number,
  labelOf: LabelOf,
  describe: (label: number) => Pick<Term, "size" | "shade">,
): WallSum {
  const labels = neighboursOf(grid, wall)
    .map(labelOf)
    .filter((label) => label >= 0);
  const terms = labels.map((label, at) => ({
    label,
    counted: labels.indexOf(label) === at,
    ...describe(label),
  }));
  return { countsItself: true, terms };
}

export function solvedSum(
  board: Board,
  { solution, shades }: SolvedRegions,
  wall: number,
): WallSum {
  const describe = (label: number) => ({ size: solution.sizes[label], shade: shades[label] });
  return eachRegionOnce(board, wall, (cell) => solution.labels[cell], describe);
}

/** The sides, and then the corners, which only a wrong search adds. */
const aroundAWall: Position[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

const isAdded = (addends: number, [down, across]: Position): boolean =>
  (addends & (1 << (3 * (down + 1) + across + 1))) !== 0;

/** The sum as this search made it, rightly or not. */
export function sumAt(board: Board, moment: RegionsMoment, wall: number): WallSum {
  const describe = (label: number) => ({
    size: regionSoFar(moment, label).size,
    shade: moment.replay.shades[label],
  });
  const added = moment.replay.addends?.[wall];
  if (added === undefined) {
    return eachRegionOnce(board, wall, (cell) => regionAt(moment, cell), describe);
  }
  const { grid } = board;
  const [row, col] = positionOf(grid, wall);
  const terms = aroundAWall.flatMap(([down, across]) => {
    const at: Position = [row + down, col + across];
    const label = contains(grid, at) ? regionAt(moment, cellAt(grid, at)) : -1;
    const counted = isAdded(added, [down, across]);
    const isShown = label >= 0 && (counted || down === 0 || across === 0);
    return isShown ? [{ label, counted, ...describe(label) }] : [];
  });
  return { countsItself: isAdded(added, [0, 0]), terms };
}

/** `1 + A 11 + B 4 = 16`, with what is not counted struck out. */
export function writeSum(words: typeof regionsWords.en, sum: WallSum): string {
  const terms = sum.terms.map(({ label, size, shade, counted }) => {
    const term = ` + ${inTone(Tone.Region + shade, `${regionName(label)}\u00a0${number(size)}`)}`;
    return counted ? term : struck(term) + unseen(` (${words.notCounted})`);
  });
  const itself = sum.countsItself ? "1" : struck("1") + unseen(` (${words.notCounted})`);
  return `${itself}${terms.join("")} = **${number(totalOf(sum))}**`;
}
