#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> m >> n;  // Columns come first.
  vector box(n, vector<int>(m));
  // The day on which each tomato ripens.
  vector day(n, vector<int>(m));
  queue<pair<int, int>> q;
  int unripe = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      cin >> box[r][c];
      if (box[r][c] == 0) unripe++;
      // All join before any leaves.
      if (box[r][c] == 1) q.push({r, c});  // @start
    }
  }

  int days = 0;
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    days = day[r][c];
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (box[y][x] != 0) continue;
      box[y][x] = 1;
      day[y][x] = days + 1;
      unripe--;
      q.push({y, x});
    }
  }
  cout << (unripe ? -1 : days) << '\n';  // @answer
}
