#include <queue>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

using Matrix = vector<vector<int>>;

class Solution {
 public:
  Matrix updateMatrix(Matrix& mat) {
    int n = mat.size(), m = mat[0].size();
    // Steps to the nearest 0; -1 until visited.
    Matrix steps(n, vector<int>(m, -1));
    // Search from the 0s, all at once.
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < m; c++) {
        if (mat[r][c] != 0) continue;
        steps[r][c] = 0;
        q.push({r, c});  // @start
      }
    }

    while (!q.empty()) {
      auto [r, c] = q.front();  // @take
      q.pop();
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= m) continue;
        if (steps[y][x] != -1) continue;
        steps[y][x] = steps[r][c] + 1;
        q.push({y, x});
      }
    }
    return steps;  // @answer
  }
};
