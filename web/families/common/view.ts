// What the page asks of a family. A view has no DOM: its sentences are strings, in `markup.ts`.

import type { Board } from "../../board/board.ts";
import type { Count } from "../../board/count.ts";
import type { Frontier, Moment, Replay } from "../../board/replay.ts";
import type { Solved } from "../../board/solved.ts";
import { along, Tone } from "../../board/tones.ts";
import { cross, foldedCorner } from "../../render/draw-cells.ts";
import type { Palette } from "../../render/palette.ts";
import type { Scene } from "../../render/scene.ts";
import type { Language } from "../../words/language.ts";

type Colour = Exclude<keyof Palette, "fills" | "inks" | "pixels" | "regions">;

/** One square of a legend. A shape is a path in a box of 24 × 24. */
export interface Swatch {
  tone?: number;
  fill?: Colour;
  frame?: Colour;
  dashed?: boolean;
  round?: boolean;
  /** Its tone is grey on paper, since no number on the board tells of it. */
  shaded?: boolean;
  /** The tone of a small square in the middle. */
  inset?: number;
  shape?: [path: string, colour: Colour];
}

/** The two ends and the middle of a ramp of tones. */
export const rampSwatches = (ramp: number): Swatch[] =>
  [0, 0.5, 1].map((share) => ({ tone: along(ramp, share) }));

export const pathSwatch: Swatch = { shape: ["M0 9h24v6H0z", "path"] };

/** The thin line of a route. */
export const routeSwatch: Swatch = { shape: ["M0 10.5h24v3H0z", "path"] };

/** The same, where a path is on the board too. */
export const inkRouteSwatch: Swatch = { shape: ["M0 10.5h24v3H0z", "ink"] };

export const tagSwatch: Swatch = {
  shape: ["M7 5h10a7 7 0 0 1 0 14H7A7 7 0 0 1 7 5zm0 2a5 5 0 0 0 0 10h10a5 5 0 0 0 0-10z", "ink"],
};

/** A cell that is reached in any layer but the first. */
export const laterLayerSwatch: Swatch = {
  tone: along(Tone.AfterBreak, 0.7),
  shape: [foldedCorner, "fold"],
};

export const brokenSwatch: Swatch = { tone: Tone.Broken, frame: "broken", dashed: true };

export const droppedSwatch: Swatch = { tone: Tone.Dropped, shape: [cross, "obstacle"] };

export type LegendEntry = [name: string, ...swatches: Swatch[]];

/** What pointing at a cell adds to a scene. */
export type Highlight = Pick<Partial<Scene>, "routes" | "outlined">;

/** Where the layers of a search can be shown one at a time, or side by side. */
export interface Layers {
  /** How many to offer until the search has been recorded. */
  count: number;
  /** Which those are, where they do not count up from 0. */
  possible?: number[];
  /** For a button and over a board, such as "1 broken". */
  name(layer: number): string;
  /** Where each has an answer of its own: a short name and that answer, over its board. */
  title?(layer: number, solved: Solved): [string, string];
  /** Where a search takes them in turn, and its board shows one at a time: the one at a step. */
  at?(moment: Moment): number;
  /** They are separate searches that add up, which `wave` picks from and `layer` does not. */
  areWaves?: boolean;
  /** In place of the family's, where a layer that shows by itself has other colours. */
  legend?: LegendEntry[];
  /** The answer is in all of them, so they stand side by side unless one is chosen. */
  standApart?: boolean;
}

/** Where the layers are a scale, such as levels of water: the count in each, and the one on show. */
export interface Gauge {
  name: string;
  counts: Int32Array;
  layer: number;
  /** That layer's count in words. */
  reading: string;
}

/** One of several searches on one grid. */
export interface Racer {
  name: string;
  /** The view that it has alone. */
  view: View;
  /** The two lines over its board, at a step of its own or else at its end. */
  title(solved: Solved, moment?: Moment): string[];
}

/** What a board's problem means by its tiles and its colours. */
export interface KeyView {
  /** The name of the brush that paints this digit. The eraser and a plain tile need none. */
  brush(digit: number): string | undefined;
  /** Where the tiles are colours: the one that a brush paints. */
  brushTone?(digit: number): number;
  /** The tiles, the frontier and the current cell are added for it. `compared` is beside a mistake. */
  legend(playing: boolean, compared?: boolean): LegendEntry[];
  /** What a figure asks while its answer is hidden. */
  question?: string;
  /** Where the cases of an input stand side by side: what each is called, from 1. */
  nameCase?(nth: number): string;
  layers?: Layers;
  /** In a race, the `layer` that a scene or a highlight is asked for is an index into these. */
  racers?: Racer[];
}

/** The solver's answer. `Reply` is what the family's digest answers to an `inquiry`. */
export interface AnswerView<Answer extends Solved = Solved, Reply = unknown> {
  scene(solved: Answer): Scene;
  /** Only where each layer has an answer of its own. The methods below then heed `layer`. */
  sceneIn?(solved: Answer, layer: number): Scene;
  gauge?(solved: Answer, moment?: Moment, layer?: number): Gauge;
  /** A few short phrases, with the one that the judge asks for first. */
  facts(solved: Answer): string[];
  /** One line on how the answer comes about. */
  explainAnswer(solved: Answer, layer?: number): string;
  /** What to ask the worker when this cell is pointed at, if anything. */
  inquiry?(solved: Answer, cell: number): unknown;
  explainCell(solved: Answer, cell: number, reply?: Reply, layer?: number): string;
  highlight?(solved: Answer, cell: number, reply?: Reply, layer?: number): Highlight;
}

/** A search, right or wrong, at one step. `layer` is the one that shows alone. */
export interface SearchView<Search extends Replay = Replay> {
  sceneAt(moment: Moment<Search>, layer?: number): Scene;
  /** What the step does, and why. It is not asked of the last, which is the answer. */
  explainStep(moment: Moment<Search>, layer?: number): string;
  /** What a wrong search does at this step that a right one never has to, if anything. */
  explainDetour?(moment: Moment<Search>): string | undefined;
  /** That a wrong search gives a cell the wrong number, where the number is not that cell's own. */
  partInValue?(cell: number, given: number, wanted: number): string;
  /** What all the steps after `from` have done, which are one level and more than one step. */
  explainLevel(moment: Moment<Search>, from: number): string | undefined;
  /** A cell as this search knows it so far. */
  explainCellAt(moment: Moment<Search>, cell: number, layer?: number): string;
  highlightAt(moment: Moment<Search>, cell: number, layer?: number): Highlight;
  /** A cell in the middle of a sentence: "(1, 2)", or "the wall (1, 2)". */
  placeOf(cell: number): string;
  /** A layer in words, such as "with no wall broken"; empty where there is only one. */
  stateOf(layer: number): string;
  /** An entry in the frontier's list, and the names of its fields. */
  chipOf(replay: Search, entry: number): { text: string; tone: number };
  fields: string;
  /** Where it is not the problem's own. */
  frontier?: Frontier;
}

export type View<
  Answer extends Solved = Solved,
  Search extends Replay = Replay,
  Reply = unknown,
> = KeyView & AnswerView<Answer, Reply> & SearchView<Search>;

/** What a family's `view.ts` exports as `view`. */
export type ViewMaker = (board: Board, language: Language, count?: Count) => View;
