#include <queue>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

class Solution {
  int n, m;
  // The land that no flood has reached yet.
  vector<vector<char>> land;

  // Sinks one island.
  void flood(int r0, int c0) {
    queue<pair<int, int>> q;
    land[r0][c0] = '0';
    q.push({r0, c0});  // @start
    while (!q.empty()) {
      auto [r, c] = q.front();  // @take
      q.pop();
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= m) continue;
        if (land[y][x] == '0') continue;
        land[y][x] = '0';
        q.push({y, x});
      }
    }
  }

 public:
  int numIslands(vector<vector<char>>& grid) {
    n = grid.size();
    m = grid[0].size();
    land = grid;
    int islands = 0;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < m; c++) {
        if (land[r][c] == '0') continue;
        flood(r, c);
        islands++;
      }
    }
    return islands;  // @answer
  }
};
