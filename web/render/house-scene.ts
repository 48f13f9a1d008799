import { Action } from "../engine/recording.ts";
import type { Board } from "../state/board.ts";
import { currentCell, type Moment } from "../state/moment.ts";
import type { SolvedHouse } from "../state/solved.ts";
import { heatTone, Tone, waveTone } from "../state/tones.ts";
import { bareScene, just, type Scene } from "./scene.ts";

export function solvedHouseScene(board: Board, { solution, spread, land }: SolvedHouse): Scene {
  const { totals, spots } = solution;
  const { cells } = board.grid;
  return {
    ...bareScene(board),
    label: (cell) =>
      cells[cell] || totals[cell] < 0 || cell === spots[0] ? "" : `${totals[cell]}`,
    labelLength: `${spread.high}`.length,
    routes: land?.routes ?? [],
    marks: { house: spots.subarray(0, 1), tie: spots.subarray(1) },
  };
}

export function replayedHouseScene(board: Board, moment: Moment): Scene {
  const { replay, step } = moment;
  const { first, next, layer, depth, spreads = [] } = replay;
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
      total += depth[entry];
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
      if (latest >= 0) return waveTone(depth[latest], replay.deepest, 0);
      const spread = spreads[finishedWaves - 1];
      return spread && waves ? heatTone(total, spread) : Tone.Open;
    },
    label(cell) {
      add(cell);
      return cells[cell] || waves < wavesNeeded || total === 0 ? "" : `${total}`;
    },
    labelLength: `${spreads.at(-1)?.high ?? 0}`.length,
    marks: {
      queued: replay.cell.subarray(replay.taken[step], joined),
      [answered ? "house" : "current"]: just(here),
    },
  };
}
