// One search on the free board.

import { Action } from "../../engine/trace.ts";
import { racersOf } from "../../model/algorithms.ts";
import { type Board, goalOf, positionOf, roleAt, startOf } from "../../model/board.ts";
import { currentEntry, isLastStep, joinedAt, type Moment, trailOf } from "../../model/moment.ts";
import { groundTone, Tone } from "../../model/tones.ts";
import { algorithmNames } from "../../words/algorithms.ts";
import type { Language } from "../../words/language.ts";
import { pathSwatch, rampSwatches } from "../common/legend.ts";
import { nameOf } from "../common/markup.ts";
import { searchView } from "../common/search-view.ts";
import type { LegendEntry, View } from "../common/view.ts";
import { searchWords } from "../common/words.ts";
import { estimate, frontierOf, rounded } from "./costs.ts";
import type { FreeReplay, SolvedFree } from "./digest.ts";
import { answerScene, entryAt, searchScene } from "./scene.ts";
import { freeWords } from "./words.ts";

interface SoloView extends View<SolvedFree, FreeReplay, number[][]> {
  /** What the search knows of a cell that it has come to at this cost. */
  reckoning(cell: number, cost: number): string;
}

/** A route is had by recording the search afresh, which a larger grid would make one wait for. */
const mostCellsRouted = 40_000;

export function soloView(board: Board, language: Language): SoloView {
  const { problem, grid } = board;
  const [algorithm] = racersOf(grid);
  const frontier = frontierOf[algorithm];
  const common = searchWords[language](frontier);
  const words = freeWords[language];
  const search = searchView(board, language);
  const priceOf = (cell: number): number => problem.tiles[grid.cells[cell]].cost;
  const isWall = (cell: number): boolean => roleAt(board, cell) === "wall";

  function sum(cell: number, cost: number): string {
    const rest = estimate(grid, cell);
    const [g, h, f] = [cost, rest, cost + rest].map(rounded);
    return words.sum(g, h, rounded(g + h) === f ? "=" : "≈", f);
  }

  function reckoning(cell: number, cost: number): string {
    if (algorithm === "astar") return sum(cell, cost);
    const soFar = words.cost(rounded(cost));
    return algorithm === "greedy" ? `${soFar}, ${words.h(rounded(estimate(grid, cell)))}` : soFar;
  }

  function priorityOf({ cell, cost }: FreeReplay, entry: number): number {
    const soFar = algorithm === "greedy" ? 0 : cost[entry];
    return soFar + (algorithm === "dijkstra" ? 0 : estimate(grid, cell[entry]));
  }

  function describe(cell: number, known: string): string {
    const at = nameOf(board, cell);
    if (isWall(cell)) return common.wallAt(at);
    return `**${at}**: ${known}${priceOf(cell) > 1 ? ` · ${words.price(priceOf(cell))}` : ""}`;
  }

  function explainStep(moment: Moment<FreeReplay>): string {
    const { replay, step } = moment;
    const entry = currentEntry(moment);
    const cell = replay.cell[entry];
    const at = nameOf(board, cell);
    switch (replay.action[step]) {
      case Action.Start:
        return words.start(at, frontier);
      case Action.Goal:
        return words.goal[algorithm](at);
      case Action.Back:
        return words.walkBack(at);
      case Action.Skip:
        return algorithm === "dfs" ? words.skipTaken(at) : common.skip(at, "");
      default: {
        const key =
          algorithm === "astar"
            ? sum(cell, replay.cost[entry])
            : words.number(rounded(priorityOf(replay, entry)));
        return `${words.take[algorithm](at, key)} ${words.joining(joinedAt(moment), frontier)}`;
      }
    }
  }

  function legend(): LegendEntry[] {
    const ground = (ramp: number) => [2, 5, 9].map((cost) => ({ tone: groundTone(ramp, cost) }));
    return [
      [words.soFar, ...rampSwatches(Tone.Wave)],
      [words.ground, ...ground(Tone.Ground)],
      [words.groundReached, ...ground(Tone.GroundReached)],
      [common.path, pathSwatch],
    ];
  }

  return {
    ...search,
    reckoning,
    priorityOf,
    frontier,
    legend,
    explainStep,
    conventions: [
      `. ${words.price(1)}`,
      `2–9 ${words.dearer}`,
      `# ${common.wall}`,
      words.marksEnds,
    ],
    brush(digit) {
      const { role, cost } = problem.tiles[digit];
      if (role === "wall") return common.wallBrush;
      return cost > 1 ? words.ground : undefined;
    },
    question: words.question(algorithmNames[language][algorithm]),
    fields: common.fields + words.keys[algorithm],

    scene: (solved) => answerScene(board, solved),
    sceneAt: (moment) => searchScene(board, moment),

    chipOf(replay, entry) {
      const cell = replay.cell[entry];
      const key = frontier === "heap" ? `: ${rounded(priorityOf(replay, entry))}` : "";
      return { text: positionOf(grid, cell).join(",") + key, tone: replay.reached[cell] };
    },

    facts({ cost, least, solution: { path, visited } }) {
      if (cost < 0) return [words.noPath, words.taken(visited)];
      const facts = [words.cost(rounded(cost)), words.moves(path.length - 1), words.taken(visited)];
      return cost > least ? [...facts, words.dearerBy(rounded(cost - least))] : facts;
    },

    explainAnswer({ cost, least, solution: { visited } }) {
      const name = algorithmNames[language][algorithm];
      if (isWall(startOf(grid)) || isWall(goalOf(grid))) return words.endOnWall;
      if (cost < 0) return words.missed(name, visited);
      const found = words.found(name, visited, rounded(cost));
      if (cost > least)
        return `${found} ${words.notCheapest(rounded(cost - least), rounded(least))}`;
      const isSure = algorithm === "dijkstra" || algorithm === "astar";
      return `${found} ${isSure ? words.cheapest : words.cheapestHere}`;
    },

    explainLevel(moment, from) {
      const { replay, step } = moment;
      if (replay.action[step] === Action.Back) return search.explainLevel(moment, from);
      if (replay.action[step] !== Action.Take || algorithm === "dfs" || algorithm === "greedy") {
        return undefined;
      }
      const entry = currentEntry(moment);
      const key =
        algorithm === "bfs" ? trailOf(replay, entry).length - 1 : priorityOf(replay, entry);
      const [taken, added] = [replay.visited, replay.joined].map((all) => all[step] - all[from]);
      return `${words.level[algorithm](taken, rounded(key))} ${words.joining(added, frontier)}`;
    },

    explainCell: ({ solution: { cost } }, cell) =>
      describe(cell, cost[cell] < 0 ? words.neverTaken : reckoning(cell, cost[cell])),

    explainCellAt(moment, cell) {
      const { cost, leftAt } = moment.replay;
      const entry = entryAt(moment, cell);
      if (entry < 0) return describe(cell, isLastStep(moment) ? words.neverTaken : words.notYet);
      const state = leftAt[entry] > moment.step ? ` · ${words.waits(frontier)}` : "";
      return describe(cell, reckoning(cell, cost[entry]) + state);
    },

    highlightAt: (moment, cell) => ({ routes: [trailOf(moment.replay, entryAt(moment, cell))] }),
    inquiry: (_, cell) => (isWall(cell) || grid.cells.length > mostCellsRouted ? undefined : cell),
    highlight: (_solved, _cell, routes = []) => ({ routes }),
  };
}
