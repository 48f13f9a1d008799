// A live legend holds still, so it names all that may come. A still picture names only what it has.

import type { LegendEntry, Swatch } from "../../families/common/view.ts";
import { Tone } from "../../model/tones.ts";
import type { Mark, Scene } from "../../render/scene.ts";

const firstTones = Object.values(Tone).sort((one, other) => one - other);

/** The shades of a ramp count as one. */
const kindOf = (tone: number): number => firstTones.findLast((first) => first <= tone) ?? tone;

const marksByFrame: Partial<Record<string, Mark>> = {
  queue: "queued",
  ink: "current",
  path: "tie",
  wrong: "differs",
};

/** Past this, looking at every cell would take longer than drawing the picture. */
const mostCells = 250_000;

export function shownIn(scenes: Scene[], legend: LegendEntry[]): LegendEntry[] {
  if (scenes.some(({ rows, cols }) => rows * cols > mostCells)) return legend;
  const tones = new Set<number>();
  let hasInset = false;
  for (const scene of scenes) {
    for (let cell = 0; cell < scene.rows * scene.cols; cell++) {
      const inset = scene.inset?.(cell) ?? -1;
      tones.add(scene.tone(cell));
      if (inset >= 0) tones.add(inset);
      hasInset ||= inset >= 0;
    }
  }
  const kinds = new Set([...tones].map(kindOf));
  const hasLine = scenes.some(({ path, routes }) => path?.length || routes.length);

  function isShown({ tone, inset, frame, shape }: Swatch): boolean {
    const mark = frame && marksByFrame[frame];
    if (mark) return scenes.some(({ marks }) => marks[mark]?.length);
    if (inset !== undefined) return hasInset;
    if (tone !== undefined) return kinds.has(kindOf(tone));
    return shape?.[1] !== "path" || hasLine;
  }
  return legend.filter(([, ...swatches]) => swatches.some(isShown));
}
