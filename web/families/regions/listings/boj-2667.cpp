#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n;
string grid[25];
bool seen[25][25];

bool fresh(int r, int c) {
  return grid[r][c] == '1' && !seen[r][c];
}

// Marks one block, and counts its houses.
int flood(int r0, int c0) {
  queue<pair<int, int>> q;
  seen[r0][c0] = true;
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
      seen[y][x] = true;
      q.push({y, x});
    }
  }
  return size;
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++) cin >> grid[r];

  vector<int> sizes;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (fresh(r, c)) sizes.push_back(flood(r, c));

  sort(sizes.begin(), sizes.end());
  cout << sizes.size() << '\n';  // @answer
  for (int size : sizes) cout << size << '\n';
}
