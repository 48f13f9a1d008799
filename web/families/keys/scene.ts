import {
  currentCell,
  currentEntry,
  type Moment,
  visitsOf,
  walkedBack,
} from "../../model/moment.ts";
import { Tone } from "../../model/tones.ts";
import { mostStroked } from "../../render/drawing.ts";
import { lanesOf } from "../../render/lanes.ts";
import type { Cells, Scene } from "../../render/scene.ts";
import { layeredWave } from "../common/wave.ts";

/** A path that may come back over its own cells. One number would be false of a cell passed twice. */
export function withPath(scene: Scene, path: Cells): Scene {
  const [passed, retraced] = [new Set<number>(), new Set<number>()];
  for (const cell of Array.from(path)) (passed.has(cell) ? retraced : passed).add(cell);
  const label = (cell: number): string => (retraced.has(cell) ? "" : scene.label(cell));
  if (retraced.size === 0 || path.length > mostStroked) return { ...scene, path, label };
  return { ...scene, path, label, lanes: (layout) => lanesOf(layout, path) };
}

/** Each cell shows its newest visit, so that the wave with a new key rolls over the one before. */
export function allLayersAt(moment: Moment, wave: Scene, nameOf: (layer: number) => string): Scene {
  const { replay } = moment;
  const walked = walkedBack(moment).reverse();
  const pinned = new Map(walked.map((entry) => [replay.cell[entry], entry]));
  pinned.set(currentCell(moment), currentEntry(moment));
  const shownVisit = (cell: number): number =>
    pinned.get(cell) ?? visitsOf(moment, cell).at(-1) ?? -1;

  // A bead or a piece leaves no room for the letters of the keys held.
  const crowded = new Set([
    ...walked.map((entry) => replay.cell[entry]),
    ...wave.pieces.map(([cell]) => cell),
  ]);

  const scene: Scene = {
    ...wave,
    tone(cell) {
      const entry = shownVisit(cell);
      return entry < 0 ? wave.tone(cell) : layeredWave(replay, entry);
    },
    label: (cell) => `${replay.cost[shownVisit(cell)] ?? ""}`,
    note: (cell) => (crowded.has(cell) ? "" : nameOf(replay.layer[shownVisit(cell)] ?? 0)),
    // The badge takes the place of the folded corner.
    noteTone: Tone.AfterBreak,
  };
  return withPath(
    scene,
    walked.map((entry) => replay.cell[entry]),
  );
}
