#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n;
string grid[100];
bool seen[100][100];

// Marks every cell of one region.
void flood(int r0, int c0) {
  queue<pair<int, int>> q;
  seen[r0][c0] = true;
  q.push({r0, c0});  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= n) continue;
      if (seen[y][x]) continue;
      if (grid[y][x] != grid[r][c]) continue;
      seen[y][x] = true;
      q.push({y, x});
    }
  }
}

int count_regions() {
  memset(seen, 0, sizeof seen);
  int regions = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (seen[r][c]) continue;
      flood(r, c);
      regions++;
    }
  }
  return regions;  // @drop
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++) cin >> grid[r];

  int three = count_regions();
  // Paint green as red, and count again.
  for (string& row : grid) {
    replace(row.begin(), row.end(), 'G', 'R');
  }
  int two = count_regions();
  cout << three << ' ' << two << '\n';  // @answer
}
