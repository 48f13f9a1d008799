#include <queue>
#include <tuple>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

class Solution {
 public:
  int orangesRotting(vector<vector<int>>& grid) {
    int n = grid.size(), m = grid[0].size();
    queue<tuple<int, int, int>> q;
    int fresh = 0;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < m; c++) {
        if (grid[r][c] == 1) fresh++;
        // All join before any leaves.
        if (grid[r][c] == 2) q.push({r, c, 0});  // @start
      }
    }

    int minutes = 0;
    while (!q.empty()) {
      auto [r, c, minute] = q.front();  // @take
      q.pop();
      minutes = minute;
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= m) continue;
        if (grid[y][x] != 1) continue;
        grid[y][x] = 2;
        fresh--;
        q.push({y, x, minute + 1});
      }
    }
    return fresh ? -1 : minutes;  // @answer
  }
};
