import type { Board } from "../../model/board.ts";
import { type Moment, visitsOf } from "../../model/moment.ts";
import { bareScene, type Scene } from "../../render/scene.ts";
import { plainWave } from "../common/wave.ts";
import { waveScene } from "../common/wave-scene.ts";
import type { FreeReplay, SolvedFree } from "./digest.ts";

/** A cell has room for one decimal. */
const labelOf = (cost: number): string => `${Math.round(cost * 10) / 10}`;

const lengthOf = ({ grid }: Board, most: number): number =>
  most.toFixed(grid.diagonal ? 1 : 0).length;

/** A cell joins again only by a way that will be taken sooner, so its newest entry is what counts. */
export const entryAt = (moment: Moment, cell: number): number =>
  visitsOf(moment, cell).at(-1) ?? -1;

export const answerScene = (board: Board, { solution, dearest }: SolvedFree): Scene => ({
  ...bareScene(board),
  label: (cell) => (solution.cost[cell] < 0 ? "" : labelOf(solution.cost[cell])),
  labelLength: lengthOf(board, dearest),
  path: solution.path,
});

export function searchScene(board: Board, moment: Moment<FreeReplay>): Scene {
  const { first, reached, cost, deepest, joined } = moment.replay;
  const bare = bareScene(board);
  const hasJoined = (cell: number): boolean =>
    first[cell] >= 0 && first[cell] < joined[moment.step];
  const tone = (cell: number): number => (hasJoined(cell) ? reached[cell] : bare.tone(cell));
  return {
    ...waveScene(board, moment, { toneOf: plainWave, labelOf }),
    tone,
    tones: (from, to) => reached.subarray(from, to).map((_, at) => tone(from + at)),
    label: (cell) => (hasJoined(cell) ? labelOf(cost[entryAt(moment, cell)]) : ""),
    labelLength: lengthOf(board, deepest),
  };
}
