import { currentEntry } from "./moment.ts";
import type { Replay } from "./replay.ts";

export interface Timeline {
  last: number;
  /** The steps at which playback by level rests. */
  levels: Int32Array;
  /** A step at which playback stops of its own accord, or -1. */
  pause: number;
  /** While a layer shows alone: the only steps that are played, up to the last. */
  steps?: Int32Array;
  /** Steps and levels a second, in place of a search's usual pace. */
  pace?: Record<Grain, number>;
}

/** A level is a run of steps: one distance of a search, or one cell's turn in a user's program. */
export type Grain = "step" | "level";

/** However large the search, playback at 1× takes no longer than this. */
const longestSeconds = 15;

/** Whether a step is about an entry of this layer, or adds one to it. */
export function touchesLayer(replay: Replay, step: number, layer: number): boolean {
  for (let entry = replay.joined[step - 1] ?? 0; entry < replay.joined[step]; entry++) {
    if (replay.layer[entry] === layer) return true;
  }
  return replay.layer[currentEntry({ replay, step })] === layer;
}

/** Leaves out the steps at which nothing happens in a layer. The others keep their numbers. */
export function withinLayer(timeline: Timeline, replay: Replay, layer: number): Timeline {
  const { last, levels } = timeline;
  const steps: number[] = [];
  const rests = new Set<number>();
  for (let step = 0, level = 0; step <= last; step++) {
    if (step === last || touchesLayer(replay, step, layer)) steps.push(step);
    const endsLevel = step === levels[level];
    if (endsLevel) level++;
    if (steps.length === 1 || (endsLevel && steps.length > 0)) rests.add(steps[steps.length - 1]);
  }
  return { ...timeline, steps: Int32Array.from(steps), levels: Int32Array.from(rests) };
}

export const firstStep = ({ steps }: Timeline): number => steps?.[0] ?? 0;

/** Steps or levels a second, at 1×. */
export function pace({ last, levels, steps, pace }: Timeline, grain: Grain): number {
  const [count, slowest] = grain === "level" ? [levels.length, 2.5] : [steps?.length ?? last, 8];
  return pace?.[grain] ?? Math.max(slowest, count / longestSeconds);
}

/** The step that lies `count` steps or levels after `step`, or before it if negative. */
export function advance(timeline: Timeline, step: number, grain: Grain, count: number): number {
  const { last, levels, steps } = timeline;
  const stops = grain === "level" ? levels : steps;
  if (!stops || count === 0) return Math.max(0, Math.min(last, step + count));
  const passed = stops.findLastIndex((stop) => (count > 0 ? stop <= step : stop < step));
  const index = passed + count + (count < 0 ? 1 : 0);
  return index < 0 ? Math.min(step, firstStep(timeline)) : (stops[index] ?? last);
}
