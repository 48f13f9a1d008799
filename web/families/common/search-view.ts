import { type Board, positionOf, roleAt } from "../../board/board.ts";
import { type Count, judgesCount, startNumber } from "../../board/count.ts";
import {
  currentCell,
  currentEntry,
  isLastStep,
  joinedAt,
  lastStep,
  type Moment,
  trailOf,
  visitsOf,
  waitingAt,
  walkedBack,
} from "../../board/replay.ts";
import { isSource, Tone } from "../../board/tones.ts";
import { Action } from "../../engine/trace.ts";
import { bareScene, type Cells, just, type Scene } from "../../render/scene.ts";
import type { Language } from "../../words/language.ts";
import { nameOf } from "./markup.ts";
import type { Highlight, KeyView, SearchView } from "./view.ts";
import { type EntryTone, farTones, plainWave } from "./wave.ts";
import { type SearchWords, searchWords } from "./words.ts";

interface WaveLook {
  toneOf: EntryTone;
  /** What a cell shows for a cost. */
  labelOf(cost: number): string;
}

/** A path too long to follow by eye is not worth a look-up for every cell. */
const longestFollowed = 2000;

/**
 * The cost to show for each entry. A depth-first search with a memo joins its path from calls of
 * any depth, so on that path it is the moves from the start, which are what the program adds up.
 */
function costsAt(moment: Moment): (entry: number) => number {
  const { action, cost, frontier } = moment.replay;
  const walked = frontier === "calls" ? walkedBack(moment) : [];
  const moves = walked.length && lastStep(moment.replay) - 1 - action.lastIndexOf(Action.Goal);
  const onPath = new Map(walked.map((entry, back) => [entry, moves - back]));
  return (entry) => onPath.get(entry) ?? cost[entry];
}

/** With `only`, that layer alone; without it, every layer together. */
export function waveScene(board: Board, moment: Moment, look: WaveLook, only?: number): Scene {
  const { replay, step } = moment;
  const { first, next, layer, cost } = replay;
  const joined = replay.joined[step];
  const inLayer = (entry: number): boolean => only === undefined || layer[entry] === only;
  const cellOf = (entry: number): number => replay.cell[entry];
  const walked = walkedBack(moment).filter(inLayer);
  const onPath = new Map(walked.slice(0, longestFollowed).map((entry) => [cellOf(entry), entry]));
  const current = currentEntry(moment);
  const here = current >= 0 && inLayer(current) ? currentCell(moment) : -1;

  /** The step's own visit to the cell, the path's, or else the cheapest in the lowest layer. */
  function shownVisit(cell: number): number {
    if (cell === here) return current;
    let shown = -1;
    let visits = 0;
    for (let entry = first[cell]; entry >= 0 && entry < joined; entry = next[entry]) {
      visits++;
      if (!inLayer(entry)) continue;
      if (shown < 0 || (layer[entry] - layer[shown] || cost[entry] - cost[shown]) < 0)
        shown = entry;
    }
    return visits > 1 && onPath.size > 0 ? (onPath.get(cell) ?? shown) : shown;
  }

  const [bare, costOf] = [bareScene(board), costsAt(moment)];
  return {
    ...bare,
    tone(cell) {
      const [entry, before] = [shownVisit(cell), bare.tone(cell)];
      if (entry < 0) return before;
      if (before === Tone.Open) return look.toneOf(replay, entry);
      return before === Tone.Wall && onPath.has(cell) ? Tone.Broken : before;
    },
    inset(cell) {
      const entry = bare.tone(cell) === Tone.Wall && !onPath.has(cell) ? shownVisit(cell) : -1;
      return entry < 0 ? -1 : look.toneOf(replay, entry);
    },
    tones: only === undefined ? farTones(moment) : undefined,
    label(cell) {
      const entry = shownVisit(cell);
      return entry < 0 || isSource(bare.tone(cell)) ? "" : look.labelOf(costOf(entry));
    },
    labelLength: look.labelOf(replay.deepest).length,
    path: walked.map(cellOf),
    marks: {
      ...bare.marks,
      queued: waitingAt(moment).filter(inLayer).map(cellOf),
      current: just(here),
    },
  };
}

/** How a family's search differs from the plainest one. */
interface SearchStyle extends Partial<WaveLook> {
  /** Where a cell has several states: a layer in words, and as the third field of a chip. */
  states?: { of(layer: number): string; chip?(layer: number): string; fields: string };
  /** Where the cost is a number of moves: how the cells are numbered. */
  count?: Count;
  /** A cost in words, for a cell that is pointed at. */
  distance?(cost: number): string;
}

const [mostVisitsTold, mostTrails] = [3, 8];

/** What most families need not write, and two helpers for what they do write. */
interface Defaults extends Pick<KeyView, "brush">, Pick<WaveLook, "labelOf"> {
  /** Draws the route that the digest's `inquire` has found. */
  highlight(solved: unknown, cell: number, route?: unknown): Highlight;
  /** The answer's picture: its path, and a number on each cell whose `costOf` is not -1. */
  numbered(path: Cells, costOf: (cell: number) => number, most: number): Scene;
  /** What to say of a cell that the search has not come to. */
  notReached(moment: Moment, cell: number, layer?: number): string;
}

/** The view of a search that spreads from its starts. A family overrides what it does otherwise. */
export function searchView(
  board: Board,
  language: Language,
  style: SearchStyle = {},
): SearchView & Defaults {
  const fromStart = startNumber(style.count);
  const look: WaveLook = { toneOf: plainWave, labelOf: (cost) => `${cost + fromStart}`, ...style };
  const stateOf = (layer?: number): string =>
    layer === undefined ? "" : (style.states?.of(layer) ?? "");
  const wordsOf = ({ replay }: Moment): SearchWords => searchWords[language](replay.frontier);
  const common = searchWords[language](board.problem.frontier);

  function notReached(moment: Moment, cell: number, layer?: number): string {
    const at = nameOf(board, cell);
    return isLastStep(moment) ? common.neverReached(at, stateOf(layer)) : common.notYet(at);
  }

  return {
    stateOf,
    notReached,
    labelOf: look.labelOf,
    brush: (digit) => (board.problem.tiles[digit].role === "wall" ? common.wallBrush : undefined),
    highlight: (_solved, _cell, route) => ({ routes: route ? [route as Cells] : [] }),
    numbered: (path, costOf, most) => ({
      ...bareScene(board),
      label: (cell) => (costOf(cell) < 0 ? "" : look.labelOf(costOf(cell))),
      labelLength: look.labelOf(most).length,
      path,
    }),
    placeOf(cell) {
      const at = nameOf(board, cell);
      return roleAt(board, cell) === "wall" ? common.theWall(at) : at;
    },
    fields: style.states?.fields ?? common.fields,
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
      const level = cost[currentEntry(moment)];
      const isRecounted = fromStart > startNumber(judgesCount(board.problem));
      const shown = isRecounted ? look.labelOf(level) : undefined;
      return words.takeLevel(left, level, added, !!style.states, shown);
    },

    explainCellAt(moment, cell, only) {
      const { cost, layer } = moment.replay;
      const words = wordsOf(moment);
      const at = nameOf(board, cell);
      const [first, ...later] = visitsOf(moment, cell, only).slice(0, mostVisitsTold);
      if (first === undefined) {
        return roleAt(board, cell) === "wall" ? words.wallAt(at) : notReached(moment, cell, only);
      }
      const distance = (style.distance ?? words.distance)(costsAt(moment)(first));
      const again = later.map((entry) => words.reachedAgain(cost[entry], stateOf(layer[entry])));
      return [words.reached(at, distance, stateOf(layer[first])), ...again].join("; ");
    },

    highlightAt(moment, cell, only) {
      const visits = visitsOf(moment, cell, only).slice(0, mostTrails);
      return { routes: visits.map((entry) => trailOf(moment.replay, entry)) };
    },
  };
}

/** The entries that join at this step. */
export function joiningAt(moment: Moment): number[] {
  const [added, end] = [joinedAt(moment), moment.replay.joined[moment.step]];
  return Array.from({ length: added }, (_, at) => end - added + at);
}
