import type { Problem } from "../engine/problems.ts";

export const rampLength = 64;

/** What a cell looks like, as an index into a palette. */
export const Tone = {
  Open: 0,
  Wall: 1,
  Building: 2,
  Obstacle: 3,
  /** A wall that the path breaks. */
  Broken: 4,
  /** A wall that the search has stepped into. */
  Entered: 5,
  /** Land that some building cannot reach. */
  Dropped: 6,
  Queued: 7,
  Path: 8,
  /** The first of the regions' shades. */
  Region: 16,
  /** The first tones of three ramps: distance, distance after a break, and a total. */
  Wave: 64,
  AfterBreak: 128,
  Heat: 192,
} as const;

/** The tone that lies `fraction` of the way along a ramp. */
export const along = (ramp: number, fraction: number): number =>
  ramp + ((fraction * (rampLength - 1)) | 0);

export const isAfterBreak = (tone: number): boolean => tone >= Tone.AfterBreak && tone < Tone.Heat;

export const waveTone = (moves: number, most: number, breaks: number): number =>
  along(breaks > 0 ? Tone.AfterBreak : Tone.Wave, moves / (most || 1));

/** The lower the total, the stronger the colour. */
export function heatTone(total: number, { low, high }: { low: number; high: number }): number {
  const worse = Math.max(0, Math.min(1, (total - low) / (high - low || 1)));
  return along(Tone.Heat, (1 - worse) ** 2);
}

/** Each digit's tone before any search. */
export function bareTones({ kind, open }: Problem): number[] {
  if (kind === "house") return [Tone.Open, Tone.Building, Tone.Obstacle];
  return open ? [Tone.Wall, Tone.Open] : [Tone.Open, Tone.Wall];
}
