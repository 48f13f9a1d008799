import { type Board, budgetOf, positionOf, roleAt } from "../../board/board.ts";
import { type Count, judgesCount } from "../../board/count.ts";
import type { Replay } from "../../board/replay.ts";
import { Tone } from "../../board/tones.ts";
import type { Language } from "../../words/language.ts";
import type { RouteInquiry } from "../common/digest.ts";
import { nameOf } from "../common/markup.ts";
import { searchView } from "../common/search-view.ts";
import {
  brokenSwatch,
  type LegendEntry,
  laterLayerSwatch,
  pathSwatch,
  rampSwatches,
  type View,
} from "../common/view.ts";
import { layeredWave } from "../common/wave.ts";
import { searchWords } from "../common/words.ts";
import type { SolvedPath } from "./digest.ts";
import { pathWords } from "./words.ts";

/** Until the search is recorded, no more layers than this are offered. */
const mostLayersGuessed = 11;

export function view(
  board: Board,
  language: Language,
  count: Count = judgesCount(board.problem),
): View<SolvedPath, Replay, Int32Array> {
  const { problem } = board;
  const words = { ...searchWords[language](problem.frontier), ...pathWords[language] };
  const budget = budgetOf(board);
  const countsCells = problem.output === "cells";
  const states = budget > 0 ? { of: words.withBroken, fields: words.brokenFields } : undefined;
  const search = searchView(board, language, {
    toneOf: layeredWave,
    count,
    states,
    distance: words.movesAndCells,
  });
  const isShut = ({ solution }: SolvedPath, cell: number): boolean =>
    roleAt(board, cell) === "wall" && !solution.broken.includes(cell);

  function wavesLegend(playing: boolean): LegendEntry[] {
    if (budget === 0) return [[words.near, ...rampSwatches(Tone.Wave)]];
    const entries: LegendEntry[] = [
      [words.unbroken, ...rampSwatches(Tone.Wave)],
      [words.afterBreak, laterLayerSwatch],
      [words.broken, brokenSwatch],
    ];
    if (playing) entries.push([words.entered, { tone: Tone.Wall, inset: laterLayerSwatch.tone }]);
    return entries;
  }

  return {
    ...search,
    legend: (playing) => [
      ...wavesLegend(playing),
      [words.path, pathSwatch],
      [words.bare, { tone: Tone.Open }],
    ],
    question: words.question(countsCells, budget),
    layers: states && { count: Math.min(budget + 1, mostLayersGuessed), name: words.brokenCount },

    scene: ({ moves, farthest, tones, solution }) =>
      search.numbered(
        solution.path,
        (cell) => (tones[cell] === Tone.Wall ? -1 : moves[cell]),
        farthest,
      ),

    facts({ solution: { path, broken } }) {
      if (path.length === 0) return [words.noPath];
      const facts = [words.cells(path.length), words.moves(path.length - 1)];
      if (!countsCells) facts.reverse();
      if (broken.length === 1) facts.push(words.breaksAt(nameOf(board, broken[0])));
      if (broken.length > 1) facts.push(words.breaksWalls(broken.length));
      return facts;
    },

    explainAnswer({ solution, reached, farthest }) {
      const moves = solution.path.length - 1;
      if (moves < 0) return words.missed(reached, farthest);
      return countsCells ? words.foundCells(moves) : words.foundMoves(moves);
    },

    explainCell(solved, cell) {
      const at = nameOf(board, cell);
      const [moves, fewest] = [solved.moves[cell], solved.solution.distance[cell]];
      if (isShut(solved, cell)) return words.wallAt(at);
      if (moves < 0) return words.unreached(at);
      const state = search.stateOf(solved.breaks?.[cell] ?? 0);
      const shown = words.reached(at, words.movesAndCells(moves), state);
      return fewest < moves ? `${shown}; ${words.orSooner(fewest)}` : shown;
    },

    inquiry(solved, cell): RouteInquiry | undefined {
      if (solved.moves[cell] <= 0 || isShut(solved, cell)) return undefined;
      return { goal: positionOf(board.grid, cell), breaks: solved.breaks?.[cell] };
    },
  };
}
