// A program to try in each language. All have one visited flag per cell, and pass the samples.
import type { ProblemId } from "../../engine/types.ts";

export const wrongProblem: ProblemId = "boj-2206";

const python = `from collections import deque

n, m = map(int, input().split())
a = [input() for _ in range(n)]
seen = [[0] * m for _ in range(n)]
seen[0][0] = 1
q = deque([(0, 0, 0)])

while q:
    x, y, used = q.popleft()
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        nx, ny = x + dx, y + dy
        if not (0 <= nx < n and 0 <= ny < m):
            continue
        if seen[nx][ny]:
            continue
        cost = used + int(a[nx][ny])
        if cost <= 1:
            seen[nx][ny] = seen[x][y] + 1
            q.append((nx, ny, cost))

print(seen[n - 1][m - 1] or -1)
`;

const javascript = `const text = require("fs").readFileSync(0, "utf8");
const [size, ...a] = text.trim().split("\\n");
const [n, m] = size.split(" ").map(Number);
const seen = a.map(() => Array(m).fill(0));
const steps = [[1, 0], [0, 1], [-1, 0], [0, -1]];
seen[0][0] = 1;
const q = [[0, 0, 0]];

while (q.length > 0) {
  const [x, y, used] = q.shift();
  for (const [dx, dy] of steps) {
    const nx = x + dx, ny = y + dy;
    if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
    if (seen[nx][ny]) continue;
    const cost = used + Number(a[nx][ny]);
    if (cost <= 1) {
      seen[nx][ny] = seen[x][y] + 1;
      q.push([nx, ny, cost]);
    }
  }
}

console.log(seen[n - 1][m - 1] || -1);
`;

const cpp = `#include <cstdio>
#include <queue>
using namespace std;

struct State { int x, y, used; };
int n, m, seen[1000][1000];
char a[1000][1001];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    queue<State> q;
    seen[0][0] = 1;
    q.push({0, 0, 0});
    while (!q.empty()) {
        auto [x, y, used] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (seen[nx][ny]) continue;
            int cost = used + a[nx][ny] - '0';
            if (cost <= 1) {
                seen[nx][ny] = seen[x][y] + 1;
                q.push({nx, ny, cost});
            }
        }
    }
    int cells = seen[n - 1][m - 1];
    printf("%d\\n", cells ? cells : -1);
}
`;

const c = `#include <stdio.h>

typedef struct { int x, y, used; } State;
State q[1000000];
int n, m, head, tail, seen[1000][1000];
char a[1000][1001];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    seen[0][0] = 1;
    q[tail++] = (State){0, 0, 0};
    while (head < tail) {
        State s = q[head++];
        for (int d = 0; d < 4; d++) {
            int nx = s.x + dx[d], ny = s.y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (seen[nx][ny]) continue;
            int cost = s.used + a[nx][ny] - '0';
            if (cost <= 1) {
                seen[nx][ny] = seen[s.x][s.y] + 1;
                q[tail++] = (State){nx, ny, cost};
            }
        }
    }
    int cells = seen[n - 1][m - 1];
    printf("%d\\n", cells ? cells : -1);
}
`;

export const wrongPrograms = { python, javascript, cpp, c };
