import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import { Action } from "../../engine/trace.ts";
import type { GroupingsSolution } from "../../engine/types.ts";
import type { Summary } from "../common/digest.ts";
import { type GroupingsReplay, groupingOf, type SolvedGroupings, toneIn } from "./groupings.ts";

export function summarise(board: Board, solution: GroupingsSolution): Summary<SolvedGroupings> {
  const { best, labels, merged } = solution;
  const shown = groupingOf(board, best, labels);
  const tones = new Uint8Array(labels.length).map((_, cell) =>
    toneIn(board, shown, cell, labels[cell]),
  );
  return { solution, tones, groupings: merged ? [shown, groupingOf(board, 1, merged)] : [shown] };
}

export function index(_: Board, replay: Replay): GroupingsReplay {
  const { action, subject, value, layer, parent } = replay;
  const [region, counts] = [new Int32Array(layer.length), new Int32Array(replay.layers)];
  action.forEach((done, step) => {
    if (done !== Action.Start) return;
    region[subject[step]] = value[step] - 1;
    counts[layer[subject[step]]] = value[step];
  });
  parent.forEach((from, entry) => {
    if (from >= 0) region[entry] = region[from];
  });
  return { ...replay, region, counts };
}
