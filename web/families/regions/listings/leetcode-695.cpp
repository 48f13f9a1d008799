#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

class Solution {
  int n, m;
  // The land that no flood has reached yet.
  vector<vector<int>> land;

  // Sinks one island, and counts its cells.
  int flood(int r0, int c0) {
    queue<pair<int, int>> q;
    land[r0][c0] = 0;
    q.push({r0, c0});  // @start
    int size = 0;
    while (!q.empty()) {
      auto [r, c] = q.front();  // @take
      q.pop();
      size++;
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= m) continue;
        if (land[y][x] == 0) continue;
        land[y][x] = 0;
        q.push({y, x});
      }
    }
    return size;
  }

 public:
  int maxAreaOfIsland(vector<vector<int>>& grid) {
    n = grid.size();
    m = grid[0].size();
    land = grid;
    int largest = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (land[r][c] == 1)
          largest = max(largest, flood(r, c));
    return largest;  // @answer
  }
};
