#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> grid(n);
  for (string& row : grid) cin >> row;

  // Cells on the shortest path to each cell,
  // or -1 until the search gets there.
  vector cells(n, vector<int>(m, -1));
  queue<pair<int, int>> q;
  cells[0][0] = 1;
  q.push({0, 0});  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    if (r == n - 1 && c == m - 1) break;  // @goal
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (grid[y][x] == '0') continue;
      if (cells[y][x] != -1) continue;
      // Mark now, so that it joins only once.
      cells[y][x] = cells[r][c] + 1;
      q.push({y, x});
    }
  }
  cout << cells[n - 1][m - 1] << '\n';  // @answer
}
