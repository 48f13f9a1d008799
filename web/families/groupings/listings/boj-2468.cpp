#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n, water;
int height[100][100];
bool seen[100][100];

bool fresh(int r, int c) {
  return height[r][c] > water && !seen[r][c];
}

// Marks every cell of one dry region.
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
      if (!fresh(y, x)) continue;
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
      if (!fresh(r, c)) continue;
      flood(r, c);
      regions++;
    }
  }
  return regions;
}

int main() {
  cin >> n;
  int top = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      cin >> height[r][c];
      top = max(top, height[r][c]);
    }
  }

  // From 0: the rain may flood nothing.
  int most = 0;
  for (water = 0; water < top; water++) {
    most = max(most, count_regions());  // @drop
  }
  cout << most << '\n';  // @answer
}
