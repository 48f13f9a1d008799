import { Action } from "../../engine/trace.ts";
import type { Board } from "../../model/board.ts";
import { currentCell, waitingCells } from "../../model/moment.ts";
import { bareScene, just, type Scene } from "../../render/scene.ts";
import {
  type Grouping,
  type GroupingsMoment,
  hasHeights,
  layerAt,
  regionAt,
  searchedIn,
  toneIn,
} from "./groupings.ts";

export type LabelOf = (cell: number) => number;

/** Each region is drawn in one piece, and numbered from 1 as it is counted. */
export function groupingScene(board: Board, grouping: Grouping, labelOf: LabelOf): Scene {
  const numberOn = (cell: number): string =>
    grouping.firsts[labelOf(cell)] === cell ? `${labelOf(cell) + 1}` : "";
  return {
    ...bareScene(board),
    tone: (cell) => toneIn(board, grouping, cell, labelOf(cell)),
    joins: { sides: (cell, other) => labelOf(cell) >= 0 && labelOf(cell) === labelOf(other) },
    label: (cell) => board.problem.tiles[board.grid.cells[cell]].token,
    note: (cell) => numberOn(cell) && `#${numberOn(cell)}`,
    // Among heights, a bare number would be taken for one.
    briefNote: hasHeights(board.problem) ? undefined : numberOn,
  };
}

export function sceneAt(board: Board, moment: GroupingsMoment, layer: number): Scene {
  const searched = searchedIn(board, moment.replay, layer);
  const scene = groupingScene(board, searched, (cell) => regionAt(moment, searched, cell));
  const isOver = moment.replay.action[moment.step] === Action.Drop;
  if (isOver || layer !== layerAt(board, moment)) return scene;
  return { ...scene, marks: { queued: waitingCells(moment), current: just(currentCell(moment)) } };
}
