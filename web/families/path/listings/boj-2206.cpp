#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n, m;
string grid[1000];
// Cells on the shortest path to [row][col]
// with [used] walls broken; 0 until visited.
int cells[1000][1000][2];

int shortest() {
  queue<tuple<int, int, int>> q;
  cells[0][0][0] = 1;
  q.push({0, 0, 0});  // @start
  while (!q.empty()) {
    auto [r, c, used] = q.front();  // @take
    q.pop();
    int here = cells[r][c][used];
    if (r == n - 1 && c == m - 1) return here;  // @goal
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      int next = used + (grid[y][x] == '1');
      if (next > 1) continue;
      if (cells[y][x][next] != 0) continue;
      cells[y][x][next] = here + 1;
      q.push({y, x, next});
    }
  }
  return -1;
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];
  cout << shortest() << '\n';  // @answer
}
