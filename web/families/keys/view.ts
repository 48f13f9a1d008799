import { type Board, neighboursOf, roleAt } from "../../board/board.ts";
import type { Count } from "../../board/count.ts";
import {
  currentCell,
  currentEntry,
  type Moment,
  newestAt,
  type Replay,
  walkedBack,
} from "../../board/replay.ts";
import { digitWith, type Role } from "../../board/tiles.ts";
import { Tone } from "../../board/tones.ts";
import { Action } from "../../engine/trace.ts";
import { mostStroked } from "../../render/drawing.ts";
import { lanesOf } from "../../render/lanes.ts";
import type { Cells, Scene } from "../../render/scene.ts";
import type { Language } from "../../words/language.ts";
import type { SolvedLayers } from "../common/digest.ts";
import { nameOf } from "../common/markup.ts";
import { routeWords } from "../common/route-words.ts";
import { searchView } from "../common/search-view.ts";
import {
  type LegendEntry,
  laterLayerSwatch,
  pathSwatch,
  rampSwatches,
  type View,
} from "../common/view.ts";
import { layeredWave } from "../common/wave.ts";
import { searchWords } from "../common/words.ts";
import { keysWords } from "./words.ts";

/** A path that may come back over its own cells. One number would be false of a cell passed twice. */
function withPath(scene: Scene, path: Cells): Scene {
  const [passed, retraced] = [new Set<number>(), new Set<number>()];
  for (const cell of Array.from(path)) (passed.has(cell) ? retraced : passed).add(cell);
  const label = (cell: number): string => (retraced.has(cell) ? "" : scene.label(cell));
  if (retraced.size === 0 || path.length > mostStroked) return { ...scene, path, label };
  return { ...scene, path, label, lanes: (layout) => lanesOf(layout, path) };
}

/** Each cell shows its newest visit, so that the wave with a new key rolls over the one before. */
function allLayersAt(
  moment: Moment,
  wave: Scene,
  nameOf: (layer: number) => string,
  labelOf: (moves: number) => string,
): Scene {
  const { replay } = moment;
  const walked = walkedBack(moment).reverse();
  const pinned = new Map(walked.map((entry) => [replay.cell[entry], entry]));
  pinned.set(currentCell(moment), currentEntry(moment));
  const shownVisit = (cell: number): number => pinned.get(cell) ?? newestAt(moment, cell);

  // A bead or a piece leaves no room for the letters of the keys held.
  const crowded = new Set([
    ...walked.map((entry) => replay.cell[entry]),
    ...wave.pieces.map(([cell]) => cell),
  ]);

  const scene: Scene = {
    ...wave,
    tone(cell) {
      const entry = shownVisit(cell);
      return entry < 0 ? wave.tone(cell) : layeredWave(replay, entry);
    },
    label(cell) {
      const entry = shownVisit(cell);
      return entry < 0 ? "" : labelOf(replay.cost[entry]);
    },
    note: (cell) => (crowded.has(cell) ? "" : nameOf(replay.layer[shownVisit(cell)] ?? 0)),
    // The badge takes the place of the folded corner.
    noteTone: Tone.AfterBreak,
  };
  return withPath(
    scene,
    walked.map((entry) => replay.cell[entry]),
  );
}

/** The moves after which a path has a new key. */
const pickupsOf = ({ solution: { layers } }: SolvedLayers): number[] =>
  [...layers.keys()].filter((moves) => moves > 0 && layers[moves] !== layers[moves - 1]);

export function view(
  board: Board,
  language: Language,
  count?: Count,
): View<SolvedLayers, Replay, number[]> {
  const { problem, grid } = board;
  const hasDoors = digitWith(problem, "door") >= 0;
  const own = keysWords[language];
  const words = {
    ...searchWords[language](problem.frontier),
    ...(hasDoors ? own.keys : own.lever),
  };
  const tileAt = (cell: number) => problem.tiles[grid.cells[cell]];
  const keys = problem.tiles.filter(({ role }) => role === "key");
  const lettersOf = (layer: number): string[] =>
    keys.filter(({ group }) => layer & group).map(({ token }) => token);
  const onGrid = problem.tiles.filter(
    ({ role }, digit) => role === "key" && grid.cells.includes(digit),
  );
  const hasKeys = onGrid.length > 0;
  const allKeys = onGrid.reduce((held, { group }) => held | group, 0);
  const possible = [...Array(allKeys + 1).keys()].filter((held) => (held & allKeys) === held);
  // With one key, the colour alone says whether it is held.
  const heldIn = (layer: number): string => (onGrid.length > 1 ? lettersOf(layer).join("") : "");

  const brushes: Partial<Record<Role, string>> = { ...words.brushes, wall: words.wallBrush };
  const states = {
    of: (layer: number) => words.holding(lettersOf(layer)),
    chip: (layer: number) => lettersOf(layer).join("") || "–",
    fields: words.heldFields,
  };
  const inWords = count === "cells" ? routeWords[language].movesAndCells : words.distance;
  const search = searchView(board, language, {
    count,
    distance: inWords,
    toneOf: layeredWave,
    states: hasKeys ? states : undefined,
  });

  /** What a key, a door or the exit does to the entry that is taken. */
  function remarkOn(moment: Moment): string | undefined {
    const { layer, parent } = moment.replay;
    const [entry, cell] = [currentEntry(moment), currentCell(moment)];
    if (parent[entry] >= 0 && layer[entry] > layer[parent[entry]]) {
      return words.pickedUp(tileAt(cell).token);
    }
    const locked = hasDoors ? neighboursOf(grid, cell).map(tileAt) : [tileAt(cell)];
    const shut = locked.find(({ role, group }) => role !== "key" && group & ~layer[entry]);
    return shut && words.shut(shut.token);
  }

  function wavesLegend(playing: boolean): LegendEntry[] {
    if (!playing || !hasKeys) return [[words.near, ...rampSwatches(Tone.Wave)]];
    return [
      [words.before, ...rampSwatches(Tone.Wave)],
      [words.after, laterLayerSwatch],
    ];
  }

  return {
    ...search,
    brush: (digit) => brushes[problem.tiles[digit].role],
    legend: (playing) => [
      ...wavesLegend(playing),
      [words.path, pathSwatch],
      [words.bare, { tone: Tone.Open }],
    ],
    question: words.question,
    layers: hasKeys
      ? { count: possible.length, possible, name: (layer) => words.layer(lettersOf(layer)) }
      : undefined,

    scene: ({ moves, farthest, solution: { path } }) =>
      withPath(
        search.numbered(path, (cell) => moves[cell], farthest),
        path,
      ),

    sceneAt(moment, layer) {
      const wave = search.sceneAt(moment, layer);
      return layer === undefined ? allLayersAt(moment, wave, heldIn, search.labelOf) : wave;
    },

    facts(solved) {
      const { path } = solved.solution;
      if (path.length === 0) return [words.noPath];
      const taken = pickupsOf(solved).map((moves) => tileAt(path[moves]).token);
      return words.facts(path.length - 1, taken);
    },

    explainAnswer(solved) {
      const { path, distance } = solved.solution;
      if (path.length === 0) {
        const lever = grid.cells.indexOf(digitWith(problem, "key"));
        if (!hasDoors) return own.leverFails(distance[lever]);
        const hasExit = grid.cells.includes(digitWith(problem, "goal"));
        return hasExit ? own.noExitReached(solved.reached) : own.noExit;
      }
      const stops = [...pickupsOf(solved), path.length - 1];
      const legs = stops.map((moves, at) => {
        const { role, token } = tileAt(path[moves]);
        return words.leg(moves - (stops[at - 1] ?? 0), role === "key" ? token : undefined);
      });
      return legs.length > 1 ? words.sum(legs, path.length - 1) : own.direct(path.length - 1);
    },

    explainStep(moment) {
      const remark = moment.replay.action[moment.step] === Action.Take && remarkOn(moment);
      return [search.explainStep(moment), remark].filter(Boolean).join(" ");
    },

    explainCell({ solution: { path, layers, distance } }, cell) {
      const at = nameOf(board, cell);
      if (roleAt(board, cell) === "wall") return words.wallAt(at);
      if (distance[cell] < 0) return words.unreached(at);
      const [first, ...later] = [...path.keys()].filter((moves) => path[moves] === cell);
      if (first === undefined) return words.reached(at, inWords(distance[cell]), "");
      return [
        words.reached(at, inWords(first), search.stateOf(layers[first])),
        ...later.map((moves) => words.reachedAgain(moves, search.stateOf(layers[moves]))),
        ...(distance[cell] < first ? [own.sooner(distance[cell])] : []),
      ].join("; ");
    },

    inquiry: ({ moves, solution }, cell) =>
      moves[cell] > 0 && !solution.path.includes(cell) ? cell : undefined,
  };
}
