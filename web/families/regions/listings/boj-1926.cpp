#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n, m;
int grid[500][500];
bool seen[500][500];

bool fresh(int r, int c) {
  return grid[r][c] == 1 && !seen[r][c];
}

// Marks one picture, and counts its cells.
int flood(int r0, int c0) {
  queue<pair<int, int>> q;
  seen[r0][c0] = true;
  q.push({r0, c0});  // @start
  int area = 0;
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    area++;
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (!fresh(y, x)) continue;
      seen[y][x] = true;
      q.push({y, x});
    }
  }
  return area;
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) cin >> grid[r][c];
  }

  // With no picture, the largest stays 0.
  int count = 0, largest = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      if (!fresh(r, c)) continue;
      largest = max(largest, flood(r, c));
      count++;
    }
  }
  cout << count << '\n' << largest << '\n';  // @answer
}
