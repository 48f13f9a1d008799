#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Cell = pair<int, int>;

// Two cells one way, and one cell across.
const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};

int fewest(int n, Cell start, Cell goal) {
  // Fewest moves to each cell; -1 until visited.
  // Each case has a table and a queue of its own.
  vector moves(n, vector<int>(n, -1));
  queue<Cell> q;
  moves[start.first][start.second] = 0;
  q.push(start);  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    if (Cell(r, c) == goal) return moves[r][c];  // @goal
    for (int d = 0; d < 8; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= n) continue;
      if (moves[y][x] != -1) continue;
      moves[y][x] = moves[r][c] + 1;
      q.push({y, x});
    }
  }
  return -1;
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int n;
    Cell start, goal;
    cin >> n >> start.first >> start.second;
    cin >> goal.first >> goal.second;
    cout << fewest(n, start, goal) << '\n';  // @answer
  }
}
