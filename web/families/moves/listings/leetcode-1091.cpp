#include <queue>
#include <vector>
using namespace std;

// Up, down, left, right, and the four diagonals.
const int dr[] = {-1, 1, 0, 0, -1, -1, 1, 1};
const int dc[] = {0, 0, -1, 1, -1, 1, -1, 1};

class Solution {
 public:
  int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
    int n = grid.size();
    // Cells on the shortest path to each cell,
    // or -1 until the search gets there.
    vector cells(n, vector<int>(n, -1));
    queue<pair<int, int>> q;
    // Even the start may be blocked.
    if (grid[0][0] == 0) {
      cells[0][0] = 1;
      q.push({0, 0});  // @start
    }
    while (!q.empty()) {
      auto [r, c] = q.front();  // @take
      q.pop();
      if (r == n - 1 && c == n - 1) break;  // @goal
      for (int d = 0; d < 8; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= n) continue;
        if (grid[y][x] == 1) continue;
        if (cells[y][x] != -1) continue;
        cells[y][x] = cells[r][c] + 1;
        q.push({y, x});
      }
    }
    return cells[n - 1][n - 1];  // @answer
  }
};
