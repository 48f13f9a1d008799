#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

// Up, down, left, right; then a knight's jumps.
const int dr[] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int dc[] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

int n, m, k;
int grid[200][200];

int fewest() {
  // Fewest moves to [row][col] with [used]
  // jumps made; -1 until visited.
  vector moves(n, vector(m, vector(k + 1, -1)));
  queue<tuple<int, int, int>> q;
  moves[0][0][0] = 0;
  q.push({0, 0, 0});  // @start
  while (!q.empty()) {
    auto [r, c, used] = q.front();  // @take
    q.pop();
    int here = moves[r][c][used];
    if (r == n - 1 && c == m - 1) return here;  // @goal
    for (int d = 0; d < 12; d++) {
      int y = r + dr[d], x = c + dc[d];
      int next = used + (d >= 4);
      if (next > k) continue;
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (grid[y][x] == 1) continue;
      if (moves[y][x][next] != -1) continue;
      moves[y][x][next] = here + 1;
      q.push({y, x, next});
    }
  }
  return -1;
}

int main() {
  // The width comes before the height.
  cin >> k >> m >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> grid[r][c];
  cout << fewest() << '\n';  // @answer
}
