// Model-written solutions, in the styles that people use. All but the last are of BOJ 2206.
import { readFileSync } from "node:fs";

const javascript = `const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");
const [n, m] = input.shift().split(" ").map(Number);
const grid = input.map((line) => line.split("").map(Number));
const cells = Array.from({ length: n }, () => Array.from({ length: m }, () => [0, 0]));

function shortest() {
  const queue = [[0, 0, 0]];
  cells[0][0][0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const [r, c, used] = queue[head];
    if (r === n - 1 && c === m - 1) return cells[r][c][used];
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (y < 0 || y >= n || x < 0 || x >= m) continue;
      const next = used + grid[y][x];
      if (next > 1 || cells[y][x][next]) continue;
      cells[y][x][next] = cells[r][c][used] + 1;
      queue.push([y, x, next]);
    }
  }
  return -1;
}
console.log(shortest());
`;

const c = `#include <stdio.h>
typedef struct { int r, c, used; } State;
State queue[2000000];
int n, m, map[1000][1000], cells[1000][1000][2], dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) scanf("%1d", &map[r][c]);
  cells[0][0][0] = 1;
  for (int front = 0, rear = 1; front < rear; front++) {
    State at = queue[front];
    int here = cells[at.r][at.c][at.used];
    if (at.r == n - 1 && at.c == m - 1) return printf("%d", here), 0;
    for (int d = 0; d < 4; d++) {
      int y = at.r + dr[d], x = at.c + dc[d];
      if (y < 0 || y >= n || x < 0 || x >= m) continue;
      int next = at.used + map[y][x];
      if (next > 1 || cells[y][x][next]) continue;
      cells[y][x][next] = here + 1;
      queue[rear++] = (State){y, x, next};
    }
  }
  puts("-1");
}
`;

// From the files, because the benchmark imports this, and Node 20 cannot import TypeScript.
const [python, cpp] = ["py", "cpp"].map((ending) =>
  readFileSync(
    new URL(`../../../web/families/path/listings/boj-2206.${ending}`, import.meta.url),
    "utf8",
  ),
);

export const right = { javascript, python, cpp, c };

/** With one visited flag for a cell, whether or not a wall was broken on the way to it. */
export const flatVisited = {
  javascript: javascript.replace("|| cells[y][x][next]", "|| cells[y][x].some(Boolean)"),
  python: python.replace("or cells[y][x][after]", "or any(cells[y][x])"),
  cpp: cpp.replace("cells[y][x][next] != 0", "cells[y][x][0] + cells[y][x][1] != 0"),
  c: c.replace("|| cells[y][x][next]", "|| cells[y][x][0] || cells[y][x][1]"),
};

/** The front of the queue never leaves it. */
export const endless = {
  javascript: javascript.replace("; head++", ";"),
  python: python.replace("queue.popleft()", "queue[0]"),
  cpp: cpp.replace("q.pop();", ""),
  c: c.replace("; front++", ";"),
};

/** C++ that keeps a compiler busy for an hour. */
export const slowToCompile = `#include <utility>
constexpr int spin(int n) { for (int i = 0; i < 400000; i++) n ^= i; return n; }
template <int... N> int first(std::integer_sequence<int, N...>) {
  int all[] = {std::integral_constant<int, spin(N)>::value...};
  return all[0];
}
int main() { return first(std::make_integer_sequence<int, 20000>()); }`;

/** LeetCode 200, leaning on what that judge provides. */
export const islands = {
  javascript: `var numIslands = function (grid) {
      let count = 0;
      for (const r of _.range(grid.length)) for (const c of _.range(grid[0].length)) {
        count += grid[r][c] === "1";
        for (const queue = new Queue([[r, c]]); !queue.isEmpty(); ) {
          const [y, x] = queue.dequeue();
          if (grid[y]?.[x] !== "1") continue;
          grid[y][x] = "0";
          for (const next of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) queue.enqueue(next);
        }
      }
      return count;
    };`,
  python: `class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        land = {(r, c) for r, c in product(range(len(grid)), range(len(grid[0]))) if grid[r][c] == "1"}
        count = 0
        while land:
            count, queue = count + 1, collections.deque([land.pop()])
            while queue:
                r, c = queue.popleft()
                near = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                land -= near
                queue.extend(near)
        return count`,
  c: `int sink(char** grid, int rows, int cols, int r, int c) {
      if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != '1') return 0;
      grid[r][c] = '0';
      for (int d = -1; d < 2; d += 2) sink(grid, rows, cols, r + d, c), sink(grid, rows, cols, r, c + d);
      return 1;
    }
    int numIslands(char** grid, int rows, int* cols) {
      int count = 0;
      for (int at = 0; at < rows * *cols; at++) count += sink(grid, rows, *cols, at / *cols, at % *cols);
      return count;
    }`,
};
