// The types of `gridwave/element`. Importing that defines <grid-wave> and exports no value.
import type { ProblemId, Solution } from "../engine/types.ts";

/** The attributes, for a framework's own table of elements. A switch is on unless it is "false". */
export interface GridWaveAttributes {
  problem: ProblemId;
  /** Any text that `parse` reads, such as "00110/10010". By default, the element's own text. */
  grid?: string;
  /** How many walls a path may break. */
  breaks?: number | string;
  /** "row,col", from 0. */
  start?: string;
  goal?: string;
  /** For `free`: "bfs", "dfs", "dijkstra", "astar" or "greedy"; or up to four, which then race. */
  algorithm?: string;
  /** For `free`: a step may be diagonal. */
  diagonal?: boolean | string;
  /** The step of playback to show, or "end". By default, the answer. */
  step?: number | string;
  /** Shows only the states with this many walls broken, or "all" the layers side by side. */
  layer?: number | string;
  /** Shows only the wave of this building, from 0, or "all" the waves side by side. */
  wave?: number | string;
  /** Keeps the answer back until the reader asks for it. */
  answer?: "hidden";
  /** Makes the figure an exercise. "counterexample" goes with `mistake` or `algorithm`. */
  quiz?: "answer" | "next" | "counterexample";
  /** The cells to ring, such as "1,1 0,4". */
  marks?: string;
  /** Further panes: "queue", "code" or both. */
  show?: string;
  /** The listing that "code" shows. By default, Python. */
  language?: "cpp" | "python";
  /** "moves" numbers a path's start 0, and "cells" 1. By default, and in the answer, as the judge does. */
  count?: "moves" | "cells";
  /** A sentence of your own, in place of the figure's. */
  caption?: string;
  autoplay?: boolean | string;
  loop?: boolean | string;
  readonly?: boolean | string;
  /** "false" hides the play bar. */
  controls?: boolean | string;
  /** The id of a classic mistake, to show beside the right search. */
  mistake?: string;
  /** With a mistake: the order in which both searches try neighbours, such as "RDLU". */
  order?: string;
  /** With a mistake: both walk back by each cell's parent. */
  parents?: boolean | string;
  lang?: string;
  theme?: "light" | "dark";
  /** The address of a playground, for the figure's link. */
  site?: string;
}

export interface GridWaveEventMap extends HTMLElementEventMap {
  /** `solution` has changed, and `detail` is the new one: null for a bad grid. It bubbles. */
  solve: CustomEvent<Solution | null>;
  /** The step on show has changed. It bubbles. */
  step: CustomEvent<{ step: number }>;
}

export interface GridWaveElement extends HTMLElement {
  /** The answer to the grid that shows; undefined before the first, and for a bad grid. */
  readonly solution: Solution | undefined;

  addEventListener<Type extends keyof GridWaveEventMap>(
    type: Type,
    listener: (this: GridWaveElement, event: GridWaveEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;

  removeEventListener<Type extends keyof GridWaveEventMap>(
    type: Type,
    listener: (this: GridWaveElement, event: GridWaveEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "grid-wave": GridWaveElement;
  }
}
