// How large a board's cells must be for a reader to work from it.
import { typeSizes } from "./draw-labels.ts";
import { smallestDrawnCell, tileSide } from "./drawing.ts";
import type { Scene } from "./scene.ts";

/** In a smaller cell, a key or the disc of a start covers what its neighbours hold. */
const smallestLettered = 14;
const largest = 48;

/**
 * The smallest cell, in pixels, at which every cell of a scene shows its label, or else its note.
 * With `both`, a cell that has the two shows the two.
 */
export function legibleCell(scene: Scene, both = false): number {
  let size = scene.pieces.length > 0 || scene.note ? smallestLettered : smallestDrawnCell;
  for (let cell = 0; cell < scene.rows * scene.cols; cell++) {
    const hasLabel = !!scene.label(cell);
    const needsNote = (both || !hasLabel) && !!scene.note?.(cell);
    for (; (hasLabel || needsNote) && size < largest; size++) {
      const { label, note } = typeSizes(scene, tileSide({ cell: size }), cell);
      if ((label || !hasLabel) && (note || !needsNote)) break;
    }
  }
  return size;
}
