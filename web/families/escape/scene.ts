// A cell shows the time of whoever comes first. If both come, the fire's is in its corner.

import type { Board } from "../../model/board.ts";
import { type Moment, visitsOf } from "../../model/moment.ts";
import { Tone } from "../../model/tones.ts";
import { bareScene, type Scene } from "../../render/scene.ts";
import { waveScene } from "../common/wave-scene.ts";
import { firstTone, Layer } from "./clock.ts";
import type { SolvedEscape } from "./digest.ts";

/** When the runner and the fire come to a cell; -1 for not at all. */
export type Times = [runner: number, fire: number];

export function timesAt(moment: Moment, cell: number): Times {
  const timeOf = (layer: number): number =>
    moment.replay.cost[visitsOf(moment, cell, layer)[0]] ?? -1;
  return [timeOf(Layer.Runner), timeOf(Layer.Fire)];
}

function labels(timesOf: (cell: number) => Times): Pick<Scene, "label" | "note" | "noteTone"> {
  return {
    label(cell) {
      const [runner, fire] = timesOf(cell);
      // A fire's own cell has its picture.
      return runner >= 0 ? `${runner}` : fire > 0 ? `${fire}` : "";
    },
    note(cell) {
      const [runner, fire] = timesOf(cell);
      return runner >= 0 && fire >= 0 ? `${fire}` : "";
    },
    noteTone: Tone.Source,
  };
}

export function answerScene(board: Board, { solution, latest, ties }: SolvedEscape): Scene {
  const { distance, fire, path } = solution;
  const bare = bareScene(board);
  const times = labels((cell) => [distance[cell], fire[cell]]);
  const tied = new Set(ties);
  return {
    ...bare,
    ...times,
    label: (cell) => (tied.has(cell) ? `${fire[cell]}=${fire[cell]}` : times.label(cell)),
    labelLength: `${latest}`.length,
    path,
    marks: { ...bare.marks, tie: ties },
  };
}

export const sceneAt = (board: Board, moment: Moment): Scene => ({
  ...waveScene(board, moment, { toneOf: firstTone, labelOf: String }),
  ...labels((cell) => timesAt(moment, cell)),
});
