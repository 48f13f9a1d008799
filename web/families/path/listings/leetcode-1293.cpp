#include <algorithm>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

class Solution {
 public:
  int shortestPath(vector<vector<int>>& grid, int k) {
    int n = grid.size(), m = grid[0].size();
    int walls = 0;
    for (auto& row : grid)
      for (int cell : row) walls += cell;
    // No shortest path breaks more than this.
    k = min({k, walls, n + m - 1});

    // Fewest moves to [row][col] with [used]
    // walls broken; -1 until visited.
    vector moves(n, vector(m, vector(k + 1, -1)));
    queue<tuple<int, int, int>> q;
    moves[0][0][0] = 0;
    q.push({0, 0, 0});  // @start
    int answer = -1;
    while (!q.empty()) {
      auto [r, c, used] = q.front();  // @take
      q.pop();
      int here = moves[r][c][used];
      if (r == n - 1 && c == m - 1) {
        answer = here;  // @goal
        break;
      }
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= m) continue;
        int next = used + grid[y][x];
        if (next > k) continue;
        if (moves[y][x][next] != -1) continue;
        moves[y][x][next] = here + 1;
        q.push({y, x, next});
      }
    }
    return answer;  // @answer
  }
};
