import type { Scene } from "../render/scene.ts";

/** What an exercise needs of its board, so that it can be solved from what shows. */
export interface Demands {
  /** What must be read. */
  readonly scenes: Scene[];
  /** The side of a cell, in pixels. A board with less room shows a part of itself at a time. */
  readonly leastCell: number;
  /** The cell in the middle of the part that shows first. */
  readonly centre: number;
  /** The layers that stand side by side, and none for one board. Undefined leaves that as usual. */
  readonly layers?: number[];
  /** The one of those on which the cells of `session.differing` are framed. */
  readonly missedIn?: number;
}
