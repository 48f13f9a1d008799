#include <algorithm>
#include <queue>
#include <set>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

class Solution {
  int n;
  // Each cell's island. Label 0 means none,
  // and has no cells.
  vector<vector<int>> land, label;
  vector<int> sizes;

  bool fresh(int r, int c) {
    return land[r][c] == 1 && label[r][c] == 0;
  }

  // Labels one island, and counts its cells.
  int flood(int r0, int c0, int id) {
    queue<pair<int, int>> q;
    label[r0][c0] = id;
    q.push({r0, c0});  // @start
    int size = 0;
    while (!q.empty()) {
      auto [r, c] = q.front();  // @take
      q.pop();
      size++;
      for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= n) continue;
        if (!fresh(y, x)) continue;
        label[y][x] = id;
        q.push({y, x});
      }
    }
    return size;
  }

  // A water cell, plus the islands it touches.
  int reach(int r, int c) {
    // A set, so that none is counted twice.
    set<int> beside;
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= n) continue;
      beside.insert(label[y][x]);
    }
    int total = 1;
    for (int id : beside) total += sizes[id];
    return total;
  }

 public:
  int largestIsland(vector<vector<int>>& grid) {
    n = grid.size();
    land = grid;
    label.assign(n, vector<int>(n));
    sizes = {0};
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (fresh(r, c))
          sizes.push_back(flood(r, c, sizes.size()));

    // There may be no water to fill.
    int best = *max_element(sizes.begin(), sizes.end());
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (land[r][c] == 0)
          best = max(best, reach(r, c));  // @wall
    return best;  // @answer
  }
};
