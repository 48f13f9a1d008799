// Each cell's tone in the picture of an answer. The loops that a stroke waits for have no branch on
// what a cell holds, because on a random grid a wrong guess costs more than all the rest.
import type { Board } from "./board.ts";
import type { SolvedHouse, SolvedPath, SolvedRegions } from "./solved.ts";
import { bareTones, heatTone, rampLength, Tone } from "./tones.ts";

export function pathTones({ problem, grid }: Board, solved: SolvedPath): Uint8Array {
  const { moves, breaks, farthest, solution } = solved;
  const { cells } = grid;
  const { open } = problem;
  const tones = new Uint8Array(cells.length);
  const scale = (rampLength - 1) / (farthest || 1);
  for (let cell = 0; cell < cells.length; cell++) {
    // 1 for a wall and 0 for an open cell, which are their tones before any search.
    const bare = cells[cell] ^ open;
    const ramp = Tone.Wave + (breaks ? (-breaks[cell] >>> 31) * (Tone.AfterBreak - Tone.Wave) : 0);
    const coloured = 1 - (bare | (moves[cell] >>> 31));
    tones[cell] = bare + coloured * (ramp + ((moves[cell] * scale) | 0));
  }
  for (const cell of solution.broken) tones[cell] = Tone.Broken;
  return tones;
}

export function regionTones({ solution: { labels }, shades }: SolvedRegions): Uint8Array {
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

export function houseTones({ problem, grid }: Board, solved: SolvedHouse): Uint8Array {
  const { totals } = solved.solution;
  const bare = bareTones(problem);
  return grid.cells.map((digit, cell) => {
    if (digit) return bare[digit];
    return totals[cell] < 0 ? Tone.Dropped : heatTone(totals[cell], solved.spread);
  });
}
