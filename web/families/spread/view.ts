import { type Board, roleAt } from "../../board/board.ts";
import { type Count, startNumber } from "../../board/count.ts";
import {
  currentCell,
  currentEntry,
  joinedAt,
  type Moment,
  trailOf,
  visitsOf,
} from "../../board/replay.ts";
import { digitWith } from "../../board/tiles.ts";
import { Tone } from "../../board/tones.ts";
import { Action } from "../../engine/trace.ts";
import { bareScene } from "../../render/scene.ts";
import type { Language } from "../../words/language.ts";
import { nameOf } from "../common/markup.ts";
import { searchView } from "../common/search-view.ts";
import {
  droppedSwatch,
  type LegendEntry,
  pathSwatch,
  rampSwatches,
  type View,
} from "../common/view.ts";
import { descend } from "../common/wave.ts";
import { searchWords } from "../common/words.ts";
import { apartView } from "./apart.ts";
import type { SolvedSpread } from "./digest.ts";
import { type Story, spreadWords } from "./words.ts";

export function view(board: Board, language: Language, count?: Count): View<SolvedSpread> {
  const { problem, grid } = board;
  if (problem.output === "keptApart") return apartView(board, language);
  const words = {
    ...searchWords[language]("queue"),
    ...spreadWords[language](problem.id as Story),
  };
  const search = searchView(board, language, { count });
  const name = (cell: number): string => nameOf(board, cell);
  const countsTime = problem.output === "days";

  /** `route` runs from the cell to its source. */
  function explainRoute(cell: number, route: number[]): string | undefined {
    const role = roleAt(board, cell);
    if (role !== "floor") return words.tileAt(name(cell), role === "wall");
    if (route.length === 0) return undefined;
    const time = route.length - 1 + startNumber(count);
    return words.reachedFrom(name(cell), time, name(route[route.length - 1]));
  }

  /** Of a search that comes to a cell many times, the shortest way so far. */
  function routeAt(moment: Moment, cell: number): number[] {
    const { cost } = moment.replay;
    const [best] = visitsOf(moment, cell).sort((one, other) => cost[one] - cost[other]);
    return trailOf(moment.replay, best ?? -1);
  }

  return {
    ...search,
    fields: words.timedFields,
    brush: (digit) => words.brushes[problem.tiles[digit].role],
    question: words.question,
    legend(playing, compared) {
      const wave: LegendEntry = [words.wave, ...rampSwatches(Tone.Wave)];
      const last: LegendEntry[] = [
        [words.last, { frame: "path" }],
        [words.longest, pathSwatch],
      ];
      const missed: LegendEntry = [words.never, droppedSwatch];
      const mayMiss = countsTime || !grid.cells.includes(digitWith(problem, "source"));
      if (playing) return compared ? [wave, missed] : [wave];
      return [wave, ...last, ...(mayMiss ? [missed] : [])];
    },

    scene: ({ solution: { distance, last }, farthest, longest }) => ({
      ...bareScene(board),
      label: (cell) => (distance[cell] > 0 ? `${distance[cell]}` : ""),
      labelLength: `${farthest}`.length,
      path: longest,
      marks: { tie: last },
    }),

    facts({ solution: { missed }, farthest, sources }) {
      if (!countsTime) {
        const range = sources > 0 ? [words.farthest(farthest)] : [];
        return [words.distances, ...range, words.sources(sources)];
      }
      if (missed.length > 0) return [words.notAll, words.left(missed.length)];
      return [words.time(farthest), words.sources(sources)];
    },

    explainAnswer({ solution: { last, missed }, farthest, sources }) {
      if (missed.length > 0) {
        return sources === 0 ? words.noSource : words.missed(name(missed[0]), missed.length - 1);
      }
      if (last.length === 0) return words.nothingToDo;
      return words.reachedLast(name(last[0]), last.length - 1, farthest);
    },

    explainCell: ({ solution }, cell) =>
      explainRoute(cell, descend(grid, solution.distance, cell)) ?? words.neverAt(name(cell)),
    highlight: ({ solution }, cell) => ({ routes: [descend(grid, solution.distance, cell)] }),

    sceneAt(moment) {
      const scene = search.sceneAt(moment);
      if (moment.replay.action[moment.step] !== Action.Answer) return scene;
      // An answer in days picks a cell that was missed, unless the search never looks for one.
      if (countsTime && moment.replay.first[currentCell(moment)] !== -1) return scene;
      // The queue has run dry, so what is still bare is never reached.
      const tone = (cell: number): number =>
        scene.tone(cell) === Tone.Open ? Tone.Dropped : scene.tone(cell);
      return { ...scene, tone };
    },

    chipOf(replay, entry) {
      const { text, tone } = search.chipOf(replay, entry);
      const time = replay.cost[entry];
      return { text: `${text},${time}`, tone: time === 0 ? Tone.Source : tone };
    },

    explainStep(moment) {
      const { replay, step } = moment;
      const [entry, added] = [currentEntry(moment), joinedAt(moment)];
      if (replay.action[step] === Action.Start) return words.begin(added);
      const [cell, ...back] = trailOf(replay, entry);
      const source = back.length > 0 ? name(back[back.length - 1]) : undefined;
      return words.takeFrom(name(cell), source, added, replay.cost[entry] + 1);
    },

    explainLevel(moment, from) {
      const { cost, taken, joined } = moment.replay;
      const [left, added] = [taken, joined].map((counts) => counts[moment.step] - counts[from]);
      return words.takeAll(left, added, cost[currentEntry(moment)] + 1);
    },

    explainCellAt: (moment, cell) =>
      explainRoute(cell, routeAt(moment, cell)) ?? search.notReached(moment, cell),
    highlightAt: (moment, cell) => ({ routes: [routeAt(moment, cell)] }),
  };
}
