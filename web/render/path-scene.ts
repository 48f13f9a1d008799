import type { Board } from "../state/board.ts";
import { currentCell, currentEntry, type Moment, walkedBack } from "../state/moment.ts";
import type { Solved, SolvedPath } from "../state/solved.ts";
import { Tone, waveTone } from "../state/tones.ts";
import { bareScene, just, type Scene } from "./scene.ts";

/** Cells are numbered as the judge counts: the start is 1 in cells, and 0 in moves. */
const numberOfStart = ({ problem }: Board): number => (problem.output === "cells" ? 1 : 0);

export function solvedPathScene(board: Board, solved: Solved & SolvedPath): Scene {
  const { moves, farthest, tones, solution } = solved;
  const first = numberOfStart(board);
  return {
    ...bareScene(board),
    label: (cell) => (moves[cell] < 0 || tones[cell] === Tone.Wall ? "" : `${moves[cell] + first}`),
    labelLength: `${farthest + first}`.length,
    path: solution.path,
  };
}

/** With `only`, the layer of that many broken walls; without it, every layer together. */
export function replayedPathScene(board: Board, moment: Moment, only?: number): Scene {
  const { replay, step } = moment;
  const { first, next, layer, depth } = replay;
  const { cells } = board.grid;
  const { open } = board.problem;
  const joined = replay.joined[step];
  const inLayer = (entry: number): boolean => only === undefined || layer[entry] === only;
  const walked = walkedBack(moment).filter(inLayer);
  // A path too long to follow by eye is not worth a look-up for every cell.
  const onPath = new Map(walked.slice(0, 2000).map((entry) => [replay.cell[entry], entry]));
  const current = currentEntry(moment);
  const here = current >= 0 && inLayer(current) ? currentCell(moment) : -1;

  /** The step's own visit to the cell, the path's, or else the one with the fewest breaks. */
  function shownVisit(cell: number): number {
    if (cell === here) return current;
    let shown = -1;
    let visits = 0;
    for (let entry = first[cell]; entry >= 0 && entry < joined; entry = next[entry]) {
      visits++;
      if (inLayer(entry) && (shown < 0 || layer[entry] < layer[shown])) shown = entry;
    }
    return visits > 1 && onPath.size > 0 ? (onPath.get(cell) ?? shown) : shown;
  }

  const bare = bareScene(board);
  const queue = replay.cell.subarray(replay.taken[step], joined);
  return {
    ...bare,
    tone(cell) {
      const entry = shownVisit(cell);
      if (cells[cell] === open) {
        return entry < 0 ? Tone.Open : waveTone(depth[entry], replay.deepest, layer[entry]);
      }
      if (entry < 0) return Tone.Wall;
      return onPath.size > 0 && onPath.has(cell) ? Tone.Broken : Tone.Entered;
    },
    label(cell) {
      const entry = shownVisit(cell);
      return entry < 0 ? "" : `${depth[entry] + numberOfStart(board)}`;
    },
    labelLength: `${replay.deepest + 1}`.length,
    path: walked.map((entry) => replay.cell[entry]),
    marks: {
      ...bare.marks,
      queued: queue.filter((_, index) => inLayer(replay.taken[step] + index)),
      current: just(here),
    },
  };
}
