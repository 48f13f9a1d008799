import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import { largestOf } from "../../board/solved.ts";
import { Tone } from "../../board/tones.ts";
import { Action } from "../../engine/trace.ts";
import type { Summary } from "../common/digest.ts";
import { shadeRegions } from "../common/shades.ts";
import { withOverview } from "../common/wave.ts";
import {
  type AnnotatedRegions,
  opensAWall,
  type RegionsReplay,
  type SolvedRegions,
} from "./regions.ts";

/** A stroke waits for this loop, so it has no branch on what a cell holds. */
function regionTones(labels: Int32Array, shades: Uint8Array): Uint8Array {
  // A wall's label is -1, so it takes the first place.
  const byLabel = new Uint8Array(shades.length + 1).fill(Tone.Wall);
  byLabel.set(
    shades.map((shade) => Tone.Region + shade),
    1,
  );
  const tones = new Uint8Array(labels.length);
  for (let cell = 0; cell < labels.length; cell++) tones[cell] = byLabel[labels[cell] + 1];
  return tones;
}

export function summarise(_: Board, solution: AnnotatedRegions): Summary<SolvedRegions> {
  const { labels, cols, sizes } = solution;
  const shades = shadeRegions(labels, cols, sizes.length);
  return { solution, shades, tones: regionTones(labels, shades), largest: largestOf(sizes) };
}

function wallSteps({ action, subject, first }: Replay): Int32Array {
  const steps = new Int32Array(first.length).fill(-1);
  for (let step = 0; step < action.length; step++) {
    if (action[step] === Action.Wall) steps[subject[step]] = step;
  }
  return steps;
}

export function index(board: Board, replay: Replay): RegionsReplay {
  const { first, layer, layers } = replay;
  const labels = first.map((entry) => (entry < 0 ? -1 : layer[entry]));
  const shades = shadeRegions(labels, board.grid.cols, layers);
  const starts = new Int32Array(layers + 1).fill(layer.length);
  for (let entry = layer.length - 1; entry >= 0; entry--) starts[layer[entry]] = entry;
  const numberedAt = opensAWall(board.problem) ? wallSteps(replay) : undefined;
  const toneOf = (_: Replay, entry: number): number => Tone.Region + shades[layer[entry]];
  return withOverview(board, { ...replay, shades, starts, numberedAt }, toneOf);
}
