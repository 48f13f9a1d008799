import { html } from "lit/html.js";
import { number } from "../content/board.en.ts";
import { type Board, building, neighboursOf, positionOf, regionName } from "../state/board.ts";
import type { Land, SolvedHouse, SolvedPath, SolvedRegions } from "../state/solved.ts";
import { Tone } from "../state/tones.ts";
import { chip, rich } from "./markup.ts";
import { shownMoment, shownVisits } from "./picture.ts";
import type { Session } from "./session.ts";

export const nameOf = ({ grid }: Board, cell: number): string =>
  `(${positionOf(grid, cell).join(",\u00a0")})`;

/** `1 + A 11 + B 4 = 16`, with a region that the wall touches twice struck out. */
export function wallSum(
  session: Session,
  board: Board,
  solved: SolvedRegions,
  wall: number,
): unknown {
  const { words, palette } = session;
  const { labels, sizes, reach } = solved.solution;
  const name = words.wallAt(nameOf(board, wall));
  if (!reach) return board.problem.open ? words.waterAt(nameOf(board, wall)) : name;
  const around = neighboursOf(board.grid, wall)
    .map((cell) => labels[cell])
    .filter((label) => label >= 0);
  const terms = around.map((label, at) => {
    const text = `${regionName(label)}\u00a0${number(sizes[label])}`;
    const term = html` + ${chip(palette, Tone.Region + solved.shades[label], text)}`;
    if (around.indexOf(label) === at) return term;
    return html`<s>${term}</s><span class="unseen"> (${words.repeated})</span>`;
  });
  const printed = board.problem.output === "wallDigits" ? words.printedAs(reach[wall] % 10) : "";
  const subject = board.problem.open ? nameOf(board, wall) : name;
  return html`${subject}: 1${terms} = <b>${number(reach[wall])}</b>${rich(printed)}`;
}

/** `3 + 3 + 1 = 7`, shortened where there are many buildings. */
export function landSum({ moves }: Land): string {
  const total = moves.reduce((sum, each) => sum + each, 0);
  const terms = moves.length > 8 ? [...moves.subarray(0, 6), "…", moves.at(-1)] : [...moves];
  return `${terms.length > 1 ? `${terms.join(" + ")} = ` : ""}**${number(total)}**`;
}

function pathCell(session: Session, board: Board, solved: SolvedPath, cell: number): string {
  const { words } = session;
  const at = nameOf(board, cell);
  const isWall = board.grid.cells[cell] !== board.problem.open;
  const moment = shownMoment(session, "right");
  if (moment) {
    const { depth, layer } = moment.replay;
    const [first, ...later] = shownVisits(session, moment, cell).slice(0, 3);
    if (first === undefined) return isWall ? words.wallAt(at) : words.notYet(at);
    const broken = (entry: number): number | undefined => solved.breaks && layer[entry];
    const again = later.map((entry) => words.thenAgain(depth[entry], broken(entry)));
    return [words.cellAt(at, depth[first], broken(first)), ...again].join("; ");
  }
  const { distance, broken } = solved.solution;
  if (isWall && !broken.includes(cell)) return words.wallAt(at);
  if (solved.moves[cell] < 0) return words.unreached(at);
  const shown = words.cellAt(at, solved.moves[cell], solved.breaks?.[cell]);
  return distance[cell] < solved.moves[cell]
    ? `${shown}; ${words.orSooner(distance[cell])}`
    : shown;
}

function houseCell(
  { words, pointing }: Session,
  board: Board,
  solved: SolvedHouse,
  cell: number,
): string {
  const at = nameOf(board, cell);
  const digit = board.grid.cells[cell];
  if (digit) return digit === building ? words.buildingAt(at) : words.obstacleAt(at);
  const { land } = pointing;
  const total = solved.solution.totals[cell];
  if (!land) return `${words.landAt(at)} ${total < 0 ? "…" : `**${number(total)}**`}`;
  const missed = land.buildings.filter((_, index) => land.moves[index] < 0);
  if (missed.length > 0) return words.cannotReach(at, nameOf(board, missed[0]), missed.length - 1);
  return `${words.landAt(at)} ${landSum(land)}`;
}

/** The arithmetic of the cell that the user points at. */
export function explainCell(session: Session): unknown {
  const { board, solved, words } = session;
  const { cell } = session.pointing;
  if (cell < 0 || !board || !solved) return undefined;
  if (solved.kind === "path") return rich(pathCell(session, board, solved, cell));
  if (solved.kind === "house") return rich(houseCell(session, board, solved, cell));
  const label = solved.solution.labels[cell];
  if (label < 0) return wallSum(session, board, solved, cell);
  return rich(words.regionAt(nameOf(board, cell), regionName(label), solved.solution.sizes[label]));
}
