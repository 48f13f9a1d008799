// The view of a robot that slides. A move is a line across many cells, and only where it stops has
// a number.
import { type Board, roleAt } from "../../board/board.ts";
import type { Count } from "../../board/count.ts";
import { currentCell, type Replay, visitsOf } from "../../board/replay.ts";
import { cellsWith } from "../../board/tiles.ts";
import { Tone } from "../../board/tones.ts";
import { Action } from "../../engine/trace.ts";
import { mostStroked } from "../../render/drawing.ts";
import { lanesOf } from "../../render/lanes.ts";
import type { Cells, Scene } from "../../render/scene.ts";
import type { Language } from "../../words/language.ts";
import type { SolvedLayers } from "../common/digest.ts";
import { nameOf } from "../common/markup.ts";
import { joiningAt, searchView } from "../common/search-view.ts";
import {
  inkRouteSwatch,
  type LegendEntry,
  pathSwatch,
  rampSwatches,
  type View,
} from "../common/view.ts";
import { searchWords } from "../common/words.ts";
import { slidesWords } from "./slides-words.ts";

export function slidesView(
  board: Board,
  language: Language,
  count: Count,
): View<SolvedLayers, Replay, Int32Array> {
  const { cols } = board.grid;
  const words = { ...searchWords[language](board.problem.frontier), ...slidesWords[language] };
  const distance = (moves: number): string =>
    words.moves(moves) + (count === "cells" ? `, ${words.stopsMade(moves + 1)}` : "");
  const search = searchView(board, language, { count, distance });
  const name = (cell: number): string => nameOf(board, cell);
  const [goal] = cellsWith(board, "goal");

  /** The cells that a slide passes over. */
  function between(from: number, to: number): number[] {
    const step = Math.sign(to - from) * (Math.abs(to - from) < cols ? 1 : cols);
    return Array.from({ length: (to - from) / step - 1 }, (_, at) => from + (at + 1) * step);
  }

  const cellsAlong = (stops: Cells): number[] =>
    Array.from(stops).flatMap((stop, at) => (at ? [...between(stops[at - 1], stop), stop] : stop));

  /** On the line, a number would pass for a stop, so a cell that is slid over has it in its corner. */
  function withSlides(scene: Scene): Scene {
    const stops = Array.from(scene.path ?? []);
    const crossed = new Set(stops.slice(1).flatMap((stop, at) => between(stops[at], stop)));
    return {
      ...scene,
      path: cellsAlong(stops),
      label: (cell) => (crossed.has(cell) ? "" : scene.label(cell)),
      note: (cell) => (crossed.has(cell) ? scene.label(cell) : ""),
      notesStay: true,
    };
  }

  return {
    ...search,
    brush: (digit) => words.brushes[board.problem.tiles[digit].role] ?? search.brush(digit),
    question: words.question,
    legend: (playing) => [
      [words.stops, ...rampSwatches(Tone.Wave)],
      [words.path, pathSwatch],
      ...(playing ? [[words.newSlide, inkRouteSwatch] satisfies LegendEntry] : []),
      [words.bare, { tone: Tone.Open }],
    ],

    scene({ moves, farthest, solution }) {
      const scene = withSlides(search.numbered(solution.path, (cell) => moves[cell], farthest));
      const { path = [] } = scene;
      // A slide may come back the way that it went.
      const hasLanes = path.length > 1 && path.length <= mostStroked;
      return hasLanes ? { ...scene, lanes: (layout) => lanesOf(layout, path) } : scene;
    },

    facts: ({ solution: { path } }) => [
      path.length > 0 ? words.moves(path.length - 1) : words.noPath,
    ],

    explainAnswer({ solution: { path }, reached }) {
      if (path.length === 0) return words.neverStops(reached);
      const passing = path.findIndex(
        (stop, at) => at > 0 && between(path[at - 1], stop).includes(goal),
      );
      const found = words.firstStops(path.length - 1);
      return passing < 0 ? found : `${words.movePasses(passing)} ${found}`;
    },

    explainCell({ moves }, cell) {
      if (roleAt(board, cell) === "wall") return words.wallAt(name(cell));
      if (moves[cell] < 0) return words.noStop(name(cell));
      return words.reached(name(cell), distance(moves[cell]), "");
    },
    inquiry: ({ moves }, cell) => (moves[cell] > 0 ? cell : undefined),
    highlight: (_solved, _cell, stops) => ({ routes: stops ? [cellsAlong(stops)] : [] }),

    sceneAt(moment) {
      const { action, cell } = moment.replay;
      const stops = action[moment.step] === Action.Take ? joiningAt(moment) : [];
      const routes = stops.map((entry) => cellsAlong([currentCell(moment), cell[entry]]));
      return { ...withSlides(search.sceneAt(moment)), routes };
    },

    explainStep(moment) {
      const { action, cell } = moment.replay;
      if (action[moment.step] !== Action.Take) return search.explainStep(moment);
      const [from, stops] = [currentCell(moment), joiningAt(moment).map((entry) => cell[entry])];
      const sentence = words.slideFrom(name(from), stops.map(name));
      const passes = stops.some((stop) => between(from, stop).includes(goal));
      return passes ? `${sentence} ${words.slidePasses}` : sentence;
    },

    explainCellAt(moment, cell) {
      const isKnown = roleAt(board, cell) === "wall" || visitsOf(moment, cell).length > 0;
      return isKnown ? search.explainCellAt(moment, cell) : words.noStopYet(name(cell));
    },
  };
}
