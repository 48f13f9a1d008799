#include <queue>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

class Solution {
  using Grid = vector<vector<int>>;
  int n, m;
  // Each cell's moves to the buildings so far,
  // or -1 once it cannot be the spot.
  Grid total;

  // Adds the moves from one building.
  void wave(const Grid& grid, int r0, int c0) {
    Grid moves(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    moves[r0][c0] = 0;
    q.push({r0, c0});  // @start
    while (!q.empty()) {
      auto [r, c] = q.front();  // @take
      q.pop();
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= m) continue;
        if (grid[y][x] != 0) continue;
        if (moves[y][x] != -1) continue;
        moves[y][x] = moves[r][c] + 1;
        if (total[y][x] != -1) total[y][x] += moves[y][x];
        q.push({y, x});
      }
    }
    // Land that this wave missed drops out.
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (moves[r][c] == -1) total[r][c] = -1;  // @drop
  }

 public:
  int shortestDistance(vector<vector<int>>& grid) {
    n = grid.size();
    m = grid[0].size();
    total.assign(n, vector<int>(m));
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (grid[r][c] == 1) wave(grid, r, c);

    int best = -1;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < m; c++) {
        int sum = total[r][c];
        if (grid[r][c] != 0 || sum == -1) continue;
        if (best == -1 || sum < best) best = sum;
      }
    }
    return best;  // @answer
  }
};
