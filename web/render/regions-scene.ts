import { Action } from "../engine/recording.ts";
import { type Board, neighboursOf, regionName } from "../state/board.ts";
import { currentCell, type Moment } from "../state/moment.ts";
import type { SolvedRegions } from "../state/solved.ts";
import { Tone } from "../state/tones.ts";
import { bareScene, just, type Scene } from "./scene.ts";

/** Tells whether a cell is in the region of `cell` or, for a wall, in a region beside it. */
export function regionsAround(
  board: Board,
  cell: number,
  labelOf: (cell: number) => number,
): Scene["outlined"] {
  const around = labelOf(cell) < 0 ? neighboursOf(board.grid, cell) : [cell];
  const labels = around.map(labelOf).filter((label) => label >= 0);
  return (other) => labels.includes(labelOf(other));
}

function regionsScene(
  board: Board,
  shades: Uint8Array,
  labelOf: (cell: number) => number,
  wallText: (cell: number) => string,
): Scene {
  const { cells } = board.grid;
  const { open } = board.problem;
  return {
    ...bareScene(board),
    centred: true,
    tone(cell) {
      if (cells[cell] !== open) return Tone.Wall;
      const label = labelOf(cell);
      return label < 0 ? Tone.Open : Tone.Region + shades[label];
    },
    label(cell) {
      if (cells[cell] !== open) return wallText(cell);
      return labelOf(cell) < 0 ? "" : regionName(labelOf(cell));
    },
  };
}

export function solvedRegionsScene(board: Board, solved: SolvedRegions): Scene {
  const { labels, reach } = solved.solution;
  const asDigit = board.problem.output === "wallDigits";
  const scene = regionsScene(
    board,
    solved.shades,
    (cell) => labels[cell],
    (cell) => (reach?.[cell] ? `${asDigit ? reach[cell] % 10 : reach[cell]}` : ""),
  );
  return { ...scene, marks: { tie: just(solved.bestWall) } };
}

export function replayedRegionsScene(board: Board, moment: Moment): Scene {
  const { replay, step } = moment;
  const { first, layer, action } = replay;
  const joined = replay.joined[step];
  const labelOf = (cell: number): number =>
    first[cell] >= 0 && first[cell] < joined ? layer[first[cell]] : -1;

  function wallText(cell: number): string {
    const numbered = replay.numberedAt?.[cell] ?? -1;
    return numbered >= 0 && numbered <= step ? `${replay.value[numbered]}` : "";
  }

  const here = currentCell(moment);
  return {
    ...regionsScene(board, replay.shades as Uint8Array, labelOf, wallText),
    marks: { queued: replay.cell.subarray(replay.taken[step], joined), current: just(here) },
    outlined: action[step] === Action.Wall ? regionsAround(board, here, labelOf) : undefined,
  };
}
