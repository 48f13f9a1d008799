import type { Land } from "../../engine/land.ts";
import { Action } from "../../engine/trace.ts";
import type { Grid } from "../../engine/types.ts";
import { type Board, roleAt } from "../../model/board.ts";
import {
  currentCell,
  currentEntry,
  isLastStep,
  joinedAt,
  type Moment,
  visitsOf,
} from "../../model/moment.ts";
import { Tone } from "../../model/tones.ts";
import { cross } from "../../render/draw-cells.ts";
import { house } from "../../render/draw-marks.ts";
import type { Language } from "../../words/language.ts";
import { number } from "../../words/language.ts";
import { rampSwatches, routeSwatch } from "../common/legend.ts";
import { nameOf } from "../common/markup.ts";
import { searchView } from "../common/search-view.ts";
import type { LegendEntry, View } from "../common/view.ts";
import { searchWords } from "../common/words.ts";
import type { HouseReplay, SolvedHouse } from "./digest.ts";
import { sceneAt, solvedScene } from "./scene.ts";
import { houseWords } from "./words.ts";

const totalOf = (moves: number[]): number => moves.reduce((sum, each) => sum + each, 0);

/** `3 + 3 + 1 = 7`, shortened where there are many buildings. */
function writeSum([...moves]: Iterable<number>): string {
  const terms = moves.length > 8 ? [...moves.slice(0, 6), "…", moves.at(-1)] : moves;
  return `${terms.length > 1 ? `${terms.join(" + ")} = ` : ""}**${number(totalOf(moves))}**`;
}

const movesSoFar = (moment: Moment, cell: number): number[] =>
  visitsOf(moment, cell).map((entry) => moment.replay.cost[entry]);

const buildings = new WeakMap<Grid, number[]>();

/** In the order of their waves. */
function buildingsOf(board: Board): number[] {
  const { grid } = board;
  const found =
    buildings.get(grid) ??
    [...grid.cells.keys()].filter((cell) => roleAt(board, cell) === "source");
  buildings.set(grid, found);
  return found;
}

export function view(board: Board, language: Language): View<SolvedHouse, HouseReplay, Land> {
  const { tiles, frontier } = board.problem;
  const words = { ...searchWords[language](frontier), ...houseWords[language] };
  const search = searchView(board, language);
  const isLand = (cell: number): boolean => roleAt(board, cell) === "floor";
  const builtOn = (cell: number): string =>
    (roleAt(board, cell) === "wall" ? words.obstacleAt : words.buildingAt)(nameOf(board, cell));
  const hasDroppedOut = (moment: Moment<HouseReplay>, cell: number): boolean =>
    sceneAt(board, moment).tone(cell) === Tone.Dropped;

  return {
    ...search,
    conventions: [
      ...tiles.map(({ token }, digit) => `${token} ${words.tiles[digit]}`),
      words.countsMoves,
    ],
    brush: (digit) => words.brushes[digit],
    question: words.question,
    legend(playing) {
      const [wave, route]: LegendEntry[] = [
        [words.wave, ...rampSwatches(Tone.Wave)],
        [words.route, routeSwatch],
      ];
      return [
        [words.totals, ...rampSwatches(Tone.Heat)],
        [words.best, { fill: "goal", shape: [house, "background"] }],
        ...(playing ? [wave] : [route, [words.tie, { frame: "path" }] as LegendEntry]),
        [words.dropped, { tone: Tone.Dropped, shape: [cross, "obstacle"] }],
      ];
    },
    layers: {
      areWaves: true,
      legend: [[words.near, ...rampSwatches(Tone.Wave)]],
      get count() {
        return buildingsOf(board).length;
      },
      name: (wave) => words.waveFrom(nameOf(board, buildingsOf(board)[wave] ?? 0)),
    },

    scene: (solved) => solvedScene(board, solved),
    facts({ solution: { spots, totals } }) {
      if (spots.length === 0) return [words.noSpot];
      const facts = [words.total(totals[spots[0]]), nameOf(board, spots[0])];
      return spots.length > 1 ? [...facts, words.ties(spots.length)] : facts;
    },
    explainAnswer({ solution: { spots, totals }, land }, wave = -1) {
      if (!land) return words.missed;
      if (wave in land.moves)
        return words.waveAdds(nameOf(board, spots[0]), land.moves[wave], totals[spots[0]]);
      const ties = spots.length > 1 ? ` · ${words.ties(spots.length)}` : "";
      return `${words.buildAt(nameOf(board, spots[0]))} ${writeSum(land.moves)}${ties}`;
    },
    inquiry: (_, cell) => (isLand(cell) ? cell : undefined),
    explainCell({ solution: { totals } }, cell, land) {
      if (!isLand(cell)) return builtOn(cell);
      const at = nameOf(board, cell);
      if (!land) return words.landAt(at, totals[cell] < 0 ? "…" : `**${number(totals[cell])}**`);
      const missed = land.buildings.filter((_, index) => land.moves[index] < 0);
      if (missed.length === 0) return words.landAt(at, writeSum(land.moves));
      return words.cannotReach(at, nameOf(board, missed[0]), missed.length - 1);
    },
    highlight: (_solved, _cell, land) => (land ? { routes: land.routes } : {}),

    sceneAt: (moment, wave) =>
      wave === undefined ? sceneAt(board, moment) : search.sceneAt(moment, wave),
    placeOf: (cell) => words.places[board.grid.cells[cell]] + nameOf(board, cell),
    stateOf: (wave) => words.inWave(wave + 1),
    explainStep(moment, wave) {
      const { action, layer, layers, cost, value } = moment.replay;
      const [entry, cell] = [currentEntry(moment), currentCell(moment)];
      const [at, joining] = [nameOf(board, cell), words.joining(joinedAt(moment))];
      if (action[moment.step] === Action.Start)
        return words.startWave(at, layer[entry] + 1, layers);
      // A wave that shows alone has no totals on its board, and no land that has dropped out.
      if (action[moment.step] === Action.Drop)
        return wave === undefined ? words.endWave(value[moment.step]) : words.endLoneWave;
      if (cost[entry] === 0) return words.takeBuilding(at, joining);
      if (wave !== undefined) return words.takeAlone(at, cost[entry], joining);
      if (hasDroppedOut(moment, cell)) return words.takeDropped(at, joining);
      return words.takeLand(at, cost[entry], totalOf(movesSoFar(moment, cell)), joining);
    },
    explainCellAt(moment, cell, wave) {
      if (!isLand(cell)) return builtOn(cell);
      if (wave !== undefined) return search.explainCellAt(moment, cell, wave);
      const [at, moves] = [nameOf(board, cell), movesSoFar(moment, cell)];
      if (hasDroppedOut(moment, cell)) return words.droppedOut(at);
      if (moves.length === 0)
        return isLastStep(moment) ? words.neverReached(at, "") : words.notYet(at);
      return (isLastStep(moment) ? words.landAt : words.landSoFar)(at, writeSum(moves));
    },
  };
}
