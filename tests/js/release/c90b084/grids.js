// The files beside this one are what release c90b084 gave for these grids. Programs and posts rely
// on all of it, so neither the grids nor the files may change.
import { createHash } from "node:crypto";

const upTo = (last) => Array.from({ length: last + 1 }, (_, tile) => tile);
const corners = (rows, cols) => ({ start: [rows - 1, 0], goal: [0, cols - 1] });
const algorithms = ["bfs", "dfs", "dijkstra", "astar", "greedy"];

/**
 * Each newer problem's tiles, the commonest first and repeated; the tiles that it has `once`; and
 * what else its input gives.
 */
const released = {
  "boj-7576": { tiles: [0, 0, 0, 0, 0, 0, 1, 2] },
  "leetcode-994": { tiles: [1, 1, 1, 1, 1, 1, 0, 2] },
  "leetcode-542": { tiles: [1, 1, 1, 0] },
  "boj-4179": { tiles: [...Array(24).fill(0), 1, 1, 1, 1, 1, 3], once: [2] },
  "cses-1194": { tiles: [...Array(24).fill(0), 1, 1, 1, 1, 1, 3], once: [2] },
  "leetcode-1091": { tiles: [0, 0, 1], square: true },
  "boj-7562": { tiles: [0], square: true, options: corners },
  "boj-1600": { tiles: [0, 0, 1], options: () => ({ breaks: 2 }) },
  "boj-1261": { tiles: [0, 1, 1] },
  "leetcode-2290": { tiles: [0, 1] },
  "boj-4485": { tiles: upTo(9), square: true },
  "boj-1194": { tiles: [...Array(12).fill(2), 3, 3, 3, 4, 5, 10, 11], once: [0, 1] },
  "programmers-159993": { tiles: [0, 0, 0, 0, 1], once: [2, 3, 4] },
  "boj-1012": { tiles: [0, 1] },
  "boj-1926": { tiles: [0, 1] },
  "boj-4963": { tiles: [0, 0, 1] },
  "boj-10026": { tiles: upTo(2), square: true },
  "boj-2468": { tiles: [1, 2, 3, 5, 8, 13, 100], square: true },
  free: {
    tiles: [1, 1, 1, 1, 0, 3, 9],
    options: (_, __, at) => ({ algorithm: algorithms[at], diagonal: at % 2 === 1 }),
  },
};

export const ids = Object.keys(released);

const sizes = [
  [4, 5],
  [5, 5],
  [7, 4],
  [9, 13],
  [18, 15],
];

/** Five grids, the smallest first. The first and last cells are the commonest kind. */
export function gridsOf(id) {
  const { tiles, once = [], square, options } = released[id];
  return sizes.map(([rows, width], at) => {
    const cols = square ? rows : width;
    const noise = createHash("shake128", { outputLength: rows * cols }).update(`${id} ${rows}`);
    const cells = Uint8Array.from(noise.digest(), (byte) => tiles[byte % tiles.length]);
    cells[0] = cells[cells.length - 1] = tiles[0];
    const places = [(rows >> 1) * cols + (cols >> 1), cells.length - 2, 1];
    for (const [index, tile] of once.entries()) cells[places[index]] = tile;
    return { rows, cols, cells, ...options?.(rows, cols, at) };
  });
}

/** Every search of the free board, with and without diagonal steps. */
export const freeSearches = algorithms.flatMap((algorithm) =>
  [false, true].map((diagonal) => ({ algorithm, diagonal })),
);
