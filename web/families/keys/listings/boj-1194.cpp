#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n, m;
string grid[50];

int fewest(int row, int col) {
  // Fewest moves to [row][col] holding [keys],
  // which has a bit for each; -1 until visited.
  vector moves(n, vector(m, vector(64, -1)));
  queue<tuple<int, int, int>> q;
  moves[row][col][0] = 0;
  q.push({row, col, 0});  // @start
  while (!q.empty()) {
    auto [r, c, keys] = q.front();  // @take
    q.pop();
    int here = moves[r][c][keys];
    if (grid[r][c] == '1') return here;  // @goal
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      char tile = grid[y][x];
      if (tile == '#') continue;
      bool is_key = 'a' <= tile && tile <= 'f';
      bool is_door = 'A' <= tile && tile <= 'F';
      if (is_door && !(keys & (1 << (tile - 'A'))))
        continue;
      int next = keys;
      if (is_key) next |= 1 << (tile - 'a');
      if (moves[y][x][next] != -1) continue;
      moves[y][x][next] = here + 1;
      q.push({y, x, next});
    }
  }
  return -1;
}

int main() {
  cin >> n >> m;
  int row = 0, col = 0;
  for (int r = 0; r < n; r++) {
    cin >> grid[r];
    for (int c = 0; c < m; c++)
      if (grid[r][c] == '0') row = r, col = c;
  }
  cout << fewest(row, col) << '\n';  // @answer
}
