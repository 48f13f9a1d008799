#include <iostream>
#include <queue>
#include <string>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n, m;
string grid[1000];
bool seen[1000][1000];

bool fresh(int r, int c) {
  return grid[r][c] == '.' && !seen[r][c];
}

// Marks every cell of one room.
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
      if (x < 0 || x >= m) continue;
      if (!fresh(y, x)) continue;
      seen[y][x] = true;
      q.push({y, x});
    }
  }
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];

  int rooms = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      if (!fresh(r, c)) continue;
      flood(r, c);
      rooms++;
    }
  }
  cout << rooms << '\n';  // @answer
}
