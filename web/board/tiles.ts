// What the page knows of a problem's cells: their tiles, and nothing of its family.
import type { Problem } from "../engine/problems.ts";
import type { Grid } from "../engine/types.ts";

export type Tile = Problem["tiles"][number];

export type Role = Tile["role"];

/** The digit of the first tile with this role, or -1. */
export const digitWith = ({ tiles }: Problem, wanted: Role): number =>
  tiles.findIndex(({ role }) => role === wanted);

/** The cells that hold a tile of this role. A problem with no such tile pays nothing. */
export function cellsWith(
  { problem, grid }: { problem: Problem; grid: Grid },
  wanted: Role,
): number[] {
  const found: number[] = [];
  problem.tiles.forEach(({ role }, digit) => {
    if (role !== wanted) return;
    for (let at = grid.cells.indexOf(digit); at >= 0; at = grid.cells.indexOf(digit, at + 1)) {
      found.push(at);
    }
  });
  return found;
}

/** What a cleared cell holds. */
export const floorDigit = (problem: Problem): number => digitWith(problem, "floor");

/** A board with nothing to paint, such as the knight's. It is only a side and two ends. */
export const isBlank = ({ tiles }: Problem): boolean => tiles.length === 1;

/** Whether a cell is either free or costs 1, which is the price of breaking a wall. */
export const costsWalls = ({ tiles }: Problem): boolean =>
  tiles.length === 2 && tiles[0].cost === 0 && tiles[1].cost === 1;

/** For each digit, the role that it is drawn in. A wall that can be paid for still looks like one. */
export const looksLike = (problem: Problem): Role[] =>
  costsWalls(problem) ? ["floor", "wall"] : problem.tiles.map(({ role }) => role);

/** Under a scale of heights, 0 is read as a wall. The judge gives none, so no brush paints it. */
export const isPainted = ({ role, cost }: Tile): boolean => role !== "wall" || cost > 0;

/** A key, a door or a lever, which stands on its cell. */
export const isPiece = ({ role }: Tile): boolean => role === "key" || role === "door";

/** More tiles of one role than this share a brush, which then has a list to choose from. */
const mostBrushesOfARole = 3;

/** Whether its ground is a scale of costs or heights. */
export const hasScale = ({ tiles }: Problem): boolean =>
  tiles.filter(({ role }) => role === "floor").length > mostBrushesOfARole;

/** The digits of each brush, with the eraser last. */
export function brushesOf(problem: Problem): number[][] {
  const floor = floorDigit(problem);
  const byRole = new Map<Role, number[]>();
  problem.tiles.forEach((tile, digit) => {
    const { role } = tile;
    if (digit !== floor && isPainted(tile)) byRole.set(role, [...(byRole.get(role) ?? []), digit]);
  });
  const brushes = [...byRole.values()].flatMap((digits) =>
    digits.length > mostBrushesOfARole ? [digits] : digits.map((digit) => [digit]),
  );
  return isBlank(problem) ? [] : [...brushes, [floor]];
}

/** A wall or, in a problem that has none, the last of its first ten tiles that is not plain floor. */
export function wallDigit(problem: Problem): number {
  const floor = floorDigit(problem);
  const wall = problem.tiles.findIndex((tile) => tile.role === "wall" && isPainted(tile));
  const last = problem.tiles.findLastIndex((_, digit) => digit !== floor && digit < 10);
  return wall < 0 ? Math.max(0, last) : wall;
}

/** The tiles of which a grid has exactly one, such as a runner. */
export const uniqueDigits = ({ tiles }: Problem): number[] =>
  tiles.flatMap(({ unique }, digit) => (unique ? [digit] : []));

/** The rows as their tokens, joined by `/`. Where tokens differ in length, commas part them. */
export function spell({ tiles }: Problem, { rows, cols, cells }: Grid): string {
  const comma = tiles.some(({ token }) => token.length > 1) ? "," : "";
  const tokens = Array.from(cells, (digit) => tiles[digit].token);
  const rowAt = (row: number): string => tokens.slice(row * cols, (row + 1) * cols).join(comma);
  return Array.from({ length: rows }, (_, row) => rowAt(row)).join("/");
}

/** The nearest thing in another problem to one of this problem's tiles. */
export function likeTile(from: Problem, digit: number, to: Problem): number {
  const { role, token, unique } = from.tiles[digit];
  if (digit === floorDigit(from)) return floorDigit(to);
  const isLike = (tile: Tile, at: number): boolean =>
    tile.role === role && at !== floorDigit(to) && isPainted(tile);
  const same = to.tiles.findIndex((tile, at) => isLike(tile, at) && tile.token === token);
  const otherwise = unique ? floorDigit(to) : wallDigit(to);
  return [same, to.tiles.findIndex(isLike), otherwise].find((found) => found >= 0) as number;
}

/** For each digit, its token where colour alone could not tell it from another tile. */
export const tokensToShow = (problem: Problem): string[] =>
  looksLike(problem).map((role, digit, all) => {
    const { token } = problem.tiles[digit];
    return token !== "." && all.filter((other) => other === role).length > 1 ? token : "";
  });
