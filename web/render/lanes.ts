// A path that comes back over itself keeps to the right, so that each pass has a lane of its own.
import { centreOf, type Layout } from "./viewport.ts";

export interface Lanes {
  /** The whole path, and an arrowhead on each move that shares its way, as x, y, x, y, … */
  line: number[];
  arrows: number[][];
  /** In pixels, from one lane to the next. */
  gap: number;
}

export function lanesOf(layout: Layout, path: ArrayLike<number>): Lanes {
  const cells = Array.from(path);
  const uses = new Map<string, number>();
  const ranks = cells.slice(1).map((to, at) => {
    const rank = uses.get(`${cells[at]} ${to}`) ?? 0;
    uses.set(`${cells[at]} ${to}`, rank + 1);
    return rank;
  });
  const gap = layout.cell * Math.min(0.32, 0.46 / Math.max(...uses.values()));

  const moves = ranks.map((rank, at) => {
    const [from, to] = [cells[at], cells[at + 1]];
    const [[x, y], [toX, toY]] = [centreOf(layout, from), centreOf(layout, to)];
    const [across, down] = [Math.sign(toX - x), Math.sign(toY - y)];
    const isShared = uses.has(`${to} ${from}`) || uses.get(`${from} ${to}`) !== 1;
    const aside = isShared ? (rank + 0.5) * gap : 0;
    /** The point that is so many pixels along the move, and so many right of its lane. */
    const point = (ahead: number, right = 0): number[] => [
      x + across * ahead - down * (aside + right),
      y + down * ahead + across * (aside + right),
    ];
    return { across, down, aside, point };
  });

  const line = moves.flatMap(({ across, down, aside, point }, at) => {
    const next = moves[at + 1];
    const first = at === 0 ? point(0) : [];
    if (!next) return [...first, ...point(layout.cell)];
    const turn = across * next.down - down * next.across;
    // At a corner the two lanes meet. Otherwise the path slants, or turns about, into the next.
    if (turn !== 0) return [...first, ...point(layout.cell - turn * next.aside)];
    const slant = across === next.across && down === next.down && aside !== next.aside ? gap : 0;
    return [...first, ...point(layout.cell - slant), ...next.point(slant)];
  });

  const [tip, wing] = [layout.cell / 2 + gap * 0.2, gap * 0.36];
  const arrows = moves
    .filter(({ aside }) => aside > 0)
    .map(({ point }) => [...point(tip - wing, wing), ...point(tip), ...point(tip - wing, -wing)]);
  return { line, arrows, gap };
}
