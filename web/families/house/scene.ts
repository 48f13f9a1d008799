import { Action } from "../../engine/trace.ts";
import type { Board } from "../../model/board.ts";
import { currentCell, type Moment, waitingCells } from "../../model/moment.ts";
import { heatTone, Tone, waveTone } from "../../model/tones.ts";
import { bareScene, just, type Scene } from "../../render/scene.ts";
import type { HouseReplay, SolvedHouse } from "./digest.ts";

export function solvedScene(board: Board, { solution, range, land }: SolvedHouse): Scene {
  const { totals, spots } = solution;
  const { cells } = board.grid;
  return {
    ...bareScene(board),
    label: (cell) => (cells[cell] || totals[cell] < 0 ? "" : `${totals[cell]}`),
    labelLength: `${range.high}`.length,
    routes: land?.routes ?? [],
    marks: { house: spots.subarray(0, 1), tie: spots.subarray(1) },
  };
}

export function sceneAt(board: Board, moment: Moment<HouseReplay>): Scene {
  const { replay, step } = moment;
  const { first, next, layer, cost, ranges } = replay;
  const { cells } = board.grid;
  const joined = replay.joined[step];
  const answered = replay.action[step] === Action.Answer;
  const wave = layer[joined - 1] ?? -1;
  const finishedWaves = answered || replay.action[step] === Action.Drop ? wave + 1 : wave;
  const bare = bareScene(board);
  const wavesNeeded = replay.dropsLand ? finishedWaves : 0;

  // `add` leaves its sums here, since an object for each of a million cells would be too slow.
  let [total, waves, latest] = [0, 0, -1];
  function add(cell: number): void {
    total = waves = 0;
    latest = -1;
    for (let entry = first[cell]; entry >= 0 && entry < joined; entry = next[entry]) {
      total += cost[entry];
      if (layer[entry] < finishedWaves) waves++;
      else latest = entry;
    }
  }

  const here = currentCell(moment);
  return {
    ...bare,
    tone(cell) {
      if (cells[cell]) return bare.tone(cell);
      add(cell);
      if (waves < wavesNeeded) return Tone.Dropped;
      if (latest >= 0) return waveTone(cost[latest], replay.deepest, 0);
      const range = ranges[finishedWaves - 1];
      return range && waves ? heatTone(total, range) : Tone.Open;
    },
    label(cell) {
      add(cell);
      return cells[cell] || waves < wavesNeeded || total === 0 ? "" : `${total}`;
    },
    labelLength: `${ranges.at(-1)?.high ?? 0}`.length,
    marks: {
      queued: waitingCells(moment),
      [answered ? "house" : "current"]: just(here),
    },
  };
}
