import { Action } from "../../engine/trace.ts";
import { type Board, positionOf, roleAt } from "../../model/board.ts";
import {
  currentCell,
  currentEntry,
  isLastStep,
  joinedAt,
  type Moment,
  trailOf,
  visitsOf,
} from "../../model/moment.ts";
import type { Language } from "../../words/language.ts";
import { nameOf } from "./markup.ts";
import type { SearchView } from "./view.ts";
import { plainWave } from "./wave.ts";
import { type WaveLook, waveScene } from "./wave-scene.ts";
import { type SearchWords, searchWords } from "./words.ts";

/** How a family's search differs from the plainest one. */
export interface SearchStyle extends Partial<WaveLook> {
  /** Where a cell has several states: a layer in words, and as the third field of a chip. */
  states?: { of(layer: number): string; chip?(layer: number): string; fields: string };
  /** A cost in words, for a cell that is pointed at. */
  distance?(cost: number): string;
}

const [mostVisitsTold, mostTrails] = [3, 8];

/** The view of a search that spreads from its starts. A family overrides what it does otherwise. */
export function searchView(board: Board, language: Language, style: SearchStyle = {}): SearchView {
  const look: WaveLook = { toneOf: plainWave, labelOf: String, ...style };
  const stateOf = (layer?: number): string =>
    layer === undefined ? "" : (style.states?.of(layer) ?? "");
  const wordsOf = ({ replay }: Moment): SearchWords => searchWords[language](replay.frontier);

  return {
    stateOf,
    placeOf(cell) {
      const at = nameOf(board, cell);
      return roleAt(board, cell) === "wall" ? searchWords[language]("queue").theWall(at) : at;
    },
    fields: style.states?.fields ?? searchWords[language](board.problem.frontier).fields,
    sceneAt: (moment, layer) => waveScene(board, moment, look, layer),

    chipOf(replay, entry) {
      const { states } = style;
      const state = states ? [(states.chip ?? String)(replay.layer[entry])] : [];
      const text = [...positionOf(board.grid, replay.cell[entry]), ...state].join(",");
      return { text, tone: look.toneOf(replay, entry) };
    },

    explainStep(moment) {
      const { action, layer, first } = moment.replay;
      const words = wordsOf(moment);
      const [entry, cell, added] = [currentEntry(moment), currentCell(moment), joinedAt(moment)];
      const [at, state] = [nameOf(board, cell), stateOf(layer[entry])];
      switch (action[moment.step]) {
        case Action.Start:
          return added > 1 ? words.startMany(added) : words.start(at);
        case Action.Goal:
          return words.takeGoal(at, state);
        case Action.Back:
          return words.walkBack(at);
        case Action.Skip:
          return words.skip(at, state);
        default: {
          const isAgain = state !== "" && layer[first[cell]] !== layer[entry];
          return (isAgain ? words.takeAgain : words.take)(at, state, added);
        }
      }
    },

    explainLevel(moment, from) {
      const { action, cost, taken, joined } = moment.replay;
      const { step } = moment;
      const words = wordsOf(moment);
      if (action[step] === Action.Back) {
        return words.walkBackFar(step - from, nameOf(board, currentCell(moment)));
      }
      if (action[step] !== Action.Take && action[step] !== Action.Skip) return undefined;
      const [left, added] = [taken, joined].map((counts) => counts[step] - counts[from]);
      return words.takeLevel(left, cost[currentEntry(moment)], added, !!style.states);
    },

    explainCellAt(moment, cell, only) {
      const { cost, layer } = moment.replay;
      const words = wordsOf(moment);
      const at = nameOf(board, cell);
      const [first, ...later] = visitsOf(moment, cell, only).slice(0, mostVisitsTold);
      if (first === undefined) {
        if (roleAt(board, cell) === "wall") return words.wallAt(at);
        return isLastStep(moment) ? words.neverReached(at, stateOf(only)) : words.notYet(at);
      }
      const distance = (style.distance ?? words.distance)(cost[first]);
      const again = later.map((entry) => words.reachedAgain(cost[entry], stateOf(layer[entry])));
      return [words.reached(at, distance, stateOf(layer[first])), ...again].join("; ");
    },

    highlightAt(moment, cell, only) {
      const visits = visitsOf(moment, cell, only).slice(0, mostTrails);
      return { routes: visits.map((entry) => trailOf(moment.replay, entry)) };
    },
  };
}
