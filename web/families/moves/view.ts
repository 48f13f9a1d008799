import { type Board, budgetOf, positionOf, roleAt } from "../../board/board.ts";
import { type Count, judgesCount } from "../../board/count.ts";
import {
  currentCell,
  currentEntry,
  joinedAt,
  type Moment,
  type Replay,
} from "../../board/replay.ts";
import { isBlank } from "../../board/tiles.ts";
import { Tone } from "../../board/tones.ts";
import { Action } from "../../engine/trace.ts";
import type { Language } from "../../words/language.ts";
import type { RouteInquiry, SolvedLayers } from "../common/digest.ts";
import { nameOf } from "../common/markup.ts";
import { joiningAt, searchView } from "../common/search-view.ts";
import {
  type LegendEntry,
  laterLayerSwatch,
  pathSwatch,
  rampSwatches,
  type Swatch,
  type View,
} from "../common/view.ts";
import { layeredWave } from "../common/wave.ts";
import { searchWords } from "../common/words.ts";
import { slidesView } from "./slides-view.ts";
import { movesWords } from "./words.ts";

/** Until the search is recorded, no more layers than this are offered. */
const mostLayersGuessed = 31;

const jumpSwatch: Swatch = { shape: ["M0 19a12 14 0 0 1 24 0h-5a7 9 0 0 0-14 0z", "path"] };

const moveSwatch: Swatch = { shape: ["M2 20L20 2l2 2L4 22z", "ink"] };

/** The entries that join at this step, as neighbours of the one that is taken. */
const neighboursAt = (moment: Moment): number[] =>
  moment.replay.action[moment.step] === Action.Take ? joiningAt(moment) : [];

export function view(
  board: Board,
  language: Language,
  count: Count = judgesCount(board.problem),
): View<SolvedLayers, Replay, Int32Array> {
  const { problem } = board;
  if (problem.slides) return slidesView(board, language, count);
  const words = { ...searchWords[language](problem.frontier), ...movesWords[language] };
  const budget = budgetOf(board);
  const countsCells = problem.output === "cells";
  const isKnight = isBlank(problem);
  const distance = count === "cells" ? words.movesAndCells : words.moves;
  const states = budget > 0 ? { of: words.afterJumps, fields: words.jumpFields } : undefined;
  const search = searchView(board, language, { toneOf: layeredWave, count, states, distance });

  function wavesLegend(playing: boolean): LegendEntry[] {
    if (!playing || budget === 0) return [[words.near, ...rampSwatches(Tone.Wave)]];
    return [
      [words.onFoot, ...rampSwatches(Tone.Wave)],
      [words.afterJump, laterLayerSwatch],
    ];
  }

  return {
    ...search,
    legend: (playing) => [
      ...wavesLegend(playing),
      [words.path, isKnight ? jumpSwatch : pathSwatch],
      ...(budget > 0 ? [[words.jump, jumpSwatch] satisfies LegendEntry] : []),
      ...(playing ? [[words.newMove, moveSwatch] satisfies LegendEntry] : []),
      [words.bare, { tone: Tone.Open }],
    ],
    question: isKnight ? words.knightQuestion : words.question(countsCells, budget),
    layers: states && { count: Math.min(budget + 1, mostLayersGuessed), name: words.jumpCount },

    scene: ({ moves, farthest, solution }) =>
      search.numbered(solution.path, (cell) => moves[cell], farthest),

    // Each new neighbour shows the move that reaches it, and that visit in place of any other.
    sceneAt(moment, only) {
      const { replay } = moment;
      const wave = search.sceneAt(moment, only);
      const landings = new Map(
        neighboursAt(moment)
          .filter((entry) => only === undefined || replay.layer[entry] === only)
          .map((entry) => [replay.cell[entry], entry]),
      );
      return {
        ...wave,
        routes: [...landings.keys()].map((cell) => [currentCell(moment), cell]),
        tone(cell) {
          const entry = landings.get(cell);
          return entry === undefined ? wave.tone(cell) : layeredWave(replay, entry);
        },
        label(cell) {
          const entry = landings.get(cell);
          return entry === undefined ? wave.label(cell) : search.labelOf(replay.cost[entry]);
        },
      };
    },

    facts({ solution: { path, layers } }) {
      if (path.length === 0) return [words.noPath];
      const moves = words.moves(path.length - 1);
      if (countsCells) return [words.cells(path.length), moves];
      return budget > 0 ? [moves, words.jumpsUsed(layers[path.length - 1], budget)] : [moves];
    },

    explainAnswer({ solution: { path, layers }, reached, farthest }) {
      const moves = path.length - 1;
      if (moves < 0) return words.missed(reached, farthest);
      if (countsCells) return words.foundCells(moves);
      if (moves === 0) return words.alreadyThere;
      if (isKnight) return words.foundByKnight(moves);
      return words.foundByJumps(moves - layers[moves], layers[moves]);
    },

    explainStep(moment) {
      const { action, layer } = moment.replay;
      const sentence = search.explainStep(moment);
      if (budget === 0 || action[moment.step] !== Action.Take) return sentence;
      const made = layer[currentEntry(moment)];
      if (made === budget) return `${sentence} ${words.noJumpLeft}`;
      const jumps = neighboursAt(moment).filter((entry) => layer[entry] > made).length;
      return jumps > 0 ? `${sentence} ${words.byJumps(jumps, joinedAt(moment))}` : sentence;
    },

    explainCell({ moves, solution }, cell) {
      const at = nameOf(board, cell);
      if (roleAt(board, cell) === "wall") return words.wallAt(at);
      if (moves[cell] < 0) return words.unreached(at);
      const state = search.stateOf(solution.layers[moves[cell]]);
      const isOnPath = solution.path[moves[cell]] === cell;
      const shown = words.reached(at, distance(moves[cell]), isOnPath ? state : "");
      const fewest = solution.distance[cell];
      return fewest < moves[cell] ? `${shown}; ${words.orSooner(fewest)}` : shown;
    },

    inquiry: ({ moves }, cell): RouteInquiry | undefined =>
      moves[cell] > 0 ? { goal: positionOf(board.grid, cell) } : undefined,
  };
}
