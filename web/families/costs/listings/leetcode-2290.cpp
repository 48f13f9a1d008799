#include <deque>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

class Solution {
 public:
  int minimumObstacles(vector<vector<int>>& grid) {
    int n = grid.size(), m = grid[0].size();
    // Fewest obstacles removed; -1 until visited.
    vector cost(n, vector<int>(m, -1));
    deque<pair<int, int>> q;
    cost[0][0] = 0;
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
        if (cost[y][x] != -1) continue;
        cost[y][x] = cost[r][c] + grid[y][x];
        // This keeps the deque in order of cost.
        if (grid[y][x])
          q.push_back({y, x});
        else
          q.push_front({y, x});
      }
    }
    return cost[n - 1][m - 1];  // @answer
  }
};
