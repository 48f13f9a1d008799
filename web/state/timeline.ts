export interface Timeline {
  last: number;
  /** The steps at which playback by level rests. */
  levels: Int32Array;
  /** A step at which playback stops of its own accord, or -1. */
  pause: number;
}

export type Grain = "cell" | "level";

/** However large the search, playback at 1× takes no longer than this. */
const longestSeconds = 15;
const slowest: Record<Grain, number> = { cell: 8, level: 2.5 };

/** Cells or levels a second, at 1×. */
export function pace({ last, levels }: Timeline, grain: Grain): number {
  return Math.max(slowest[grain], (grain === "cell" ? last : levels.length) / longestSeconds);
}

/** The step that lies `count` cells or levels after `step`, or before it if negative. */
export function advance(timeline: Timeline, step: number, grain: Grain, count: number): number {
  const { last, levels } = timeline;
  if (grain === "cell" || count === 0) return Math.max(0, Math.min(last, step + count));
  const passed = levels.findLastIndex((level) => (count > 0 ? level <= step : level < step));
  const index = passed + count + (count < 0 ? 1 : 0);
  return index < 0 ? 0 : (levels[index] ?? last);
}
