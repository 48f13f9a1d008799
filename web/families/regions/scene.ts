import { Action } from "../../engine/trace.ts";
import { type Board, neighboursOf, roleAt } from "../../model/board.ts";
import { currentCell, waitingCells } from "../../model/moment.ts";
import { Tone } from "../../model/tones.ts";
import { bareScene, just, type Scene } from "../../render/scene.ts";
import { farTones } from "../common/overview.ts";
import {
  cornersJoin,
  numberAt,
  opensAWall,
  type RegionsMoment,
  regionAt,
  regionName,
  type SolvedRegions,
} from "./regions.ts";

export type LabelOf = (cell: number) => number;

/** Tells whether a cell is in the region of `cell` or, for a wall, in a region beside it. */
export function regionsAround(board: Board, cell: number, labelOf: LabelOf): Scene["outlined"] {
  const around = roleAt(board, cell) === "wall" ? neighboursOf(board.grid, cell) : [cell];
  const labels = around.map(labelOf).filter((label) => label >= 0);
  return (other) => labels.includes(labelOf(other));
}

/** A wall that a search has put in a region, because it has misread the grid. */
export const isStrayed = (board: Board, cell: number, labelOf: LabelOf): boolean =>
  !opensAWall(board.problem) && roleAt(board, cell) === "wall" && labelOf(cell) >= 0;

function regionsScene(
  board: Board,
  shades: Uint8Array,
  labelOf: LabelOf,
  wallNumber: (cell: number) => number | undefined,
): Scene {
  const { problem, grid } = board;
  const isWall = (cell: number): boolean => roleAt(board, cell) === "wall";
  /** Only a corner that is pinched between two walls needs a bridge. */
  const corners = (cell: number, other: number): boolean =>
    labelOf(cell) >= 0 &&
    labelOf(cell) === labelOf(other) &&
    isWall(cell + grid.cols) &&
    isWall(other - grid.cols);
  return {
    ...bareScene(board),
    joins: cornersJoin(problem) ? { corners } : undefined,
    inset: (cell) => (isStrayed(board, cell, labelOf) ? Tone.Region + shades[labelOf(cell)] : -1),
    tone(cell) {
      if (isWall(cell)) return Tone.Wall;
      const label = labelOf(cell);
      return label < 0 ? Tone.Open : Tone.Region + shades[label];
    },
    label(cell) {
      if (isWall(cell) && !isStrayed(board, cell, labelOf)) return `${wallNumber(cell) ?? ""}`;
      return labelOf(cell) < 0 ? "" : regionName(labelOf(cell));
    },
  };
}

export function solvedScene(board: Board, { solution, shades, bestWall }: SolvedRegions): Scene {
  const { labels, reach } = solution;
  const asDigit = board.problem.output === "wallDigits";
  const scene = regionsScene(
    board,
    shades,
    (cell) => labels[cell],
    (cell) => reach && (asDigit ? reach[cell] % 10 : reach[cell]),
  );
  return { ...scene, marks: { tie: just(bestWall) } };
}

export function sceneAt(board: Board, moment: RegionsMoment): Scene {
  const { replay, step } = moment;
  const labelOf: LabelOf = (cell) => regionAt(moment, cell);
  const here = currentCell(moment);
  return {
    ...regionsScene(board, replay.shades, labelOf, (cell) => numberAt(moment, cell)),
    tones: farTones(moment),
    marks: { queued: waitingCells(moment), current: just(here) },
    outlined: replay.action[step] === Action.Wall ? regionsAround(board, here, labelOf) : undefined,
  };
}
