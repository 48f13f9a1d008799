// A wave's colours, by distance. The worker uses these too, so they import no words.
import type { Board } from "../../model/board.ts";
import type { Replay } from "../../model/replay.ts";
import { bareTones, rampLength, Tone, waveTone } from "../../model/tones.ts";

export type EntryTone = (replay: Replay, entry: number) => number;

export const plainWave: EntryTone = ({ cost, deepest }, entry) => waveTone(cost[entry], deepest, 0);

/** Every layer but the first takes the second ramp. */
export const layeredWave: EntryTone = ({ cost, deepest, layer }, entry) =>
  waveTone(cost[entry], deepest, layer[entry]);

/**
 * Each cell's tone in the picture of an answer, from its distance or -1. A stroke waits for this
 * loop, so it has no branch on what a cell holds: on a random grid a wrong guess costs more than
 * all the rest.
 */
export function waveTones(
  { problem, grid: { cells } }: Board,
  distance: Int32Array,
  farthest: number,
  layers?: Int16Array,
): Uint8Array {
  const byDigit = Uint8Array.from(bareTones(problem));
  const tones = new Uint8Array(cells.length);
  const scale = (rampLength - 1) / (farthest || 1);
  for (let cell = 0; cell < cells.length; cell++) {
    // Only floor is coloured, and its bare tone is 0.
    const bare = byDigit[cells[cell]];
    const ramp = Tone.Wave + (layers ? (-layers[cell] >>> 31) * (Tone.AfterBreak - Tone.Wave) : 0);
    const coloured = ((bare - 1) & ~distance[cell]) >>> 31;
    tones[cell] = bare + coloured * (ramp + ((distance[cell] * scale) | 0));
  }
  return tones;
}
