#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int main() {
  int n, m;
  cin >> m >> n;  // Columns come first.
  vector<string> grid(n);
  for (string& row : grid) cin >> row;

  // Fewest walls broken; -1 until visited.
  vector broken(n, vector<int>(m, -1));
  deque<pair<int, int>> q;
  broken[0][0] = 0;
  q.push_back({0, 0});  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop_front();
    if (r == n - 1 && c == m - 1) break;  // @goal
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      // A cell costs the same from every side,
      // so the first way in is the cheapest.
      if (broken[y][x] != -1) continue;
      int wall = grid[y][x] - '0';
      broken[y][x] = broken[r][c] + wall;
      // This keeps the deque in order of cost.
      if (wall)
        q.push_back({y, x});
      else
        q.push_front({y, x});
    }
  }
  cout << broken[n - 1][m - 1] << '\n';  // @answer
}
