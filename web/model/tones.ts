import type { Problem } from "../engine/problems.ts";
import { sourceShapes } from "./sources.ts";
import { digitWith, looksLike, type Role } from "./tiles.ts";

export const rampLength = 64;

/** What a cell looks like, as an index into a palette. */
export const Tone = {
  Open: 0,
  Wall: 1,
  Building: 2,
  Obstacle: 3,
  /** A wall that the path breaks. */
  Broken: 4,
  /** Land that some building cannot reach. */
  Dropped: 5,
  Queued: 6,
  Path: 7,
  /** Where something begins to spread: a ripe tomato, a fire. */
  Source: 8,
  /** The first of the regions' shades. */
  Region: 16,
  /** The first of the shades of ground that costs 2 to 9, and of the same once it is reached. */
  Ground: 32,
  GroundReached: 40,
  /** The first of a short ramp, for the time at which a fire comes. */
  Fire: 48,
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

export const groundShades = 8;

export const groundTone = (first: number, cost: number): number => first + cost - 2;

export const fireShades = 16;

/** The sooner it comes, the stronger the colour. */
export const fireTone = (time: number, latest: number): number =>
  Tone.Fire + (((1 - time / (latest || 1)) * (fireShades - 1)) | 0);

/** Such a cell has a picture, and no number. */
export const isSource = (tone: number): boolean => tone === Tone.Building || tone === Tone.Source;

/** The lower the total, the stronger the colour. */
export function heatTone(total: number, { low, high }: { low: number; high: number }): number {
  const worse = Math.max(0, Math.min(1, (total - low) / (high - low || 1)));
  return along(Tone.Heat, (1 - worse) ** 2);
}

/** Each digit's tone before any search. */
export function bareTones(problem: Problem): number[] {
  const source = problem.id in sourceShapes ? Tone.Source : Tone.Building;
  // A building is as dark as a wall, so beside one the walls are paler.
  const hasBuildings = source === Tone.Building && digitWith(problem, "source") >= 0;
  const wall = hasBuildings ? Tone.Obstacle : Tone.Wall;
  const byRole: Partial<Record<Role, number>> = { wall, source };
  return looksLike(problem).map((role, digit) => {
    const { cost } = problem.tiles[digit];
    if (problem.takesAlgorithm && cost > 1) return groundTone(Tone.Ground, cost);
    return byRole[role] ?? Tone.Open;
  });
}
