#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int rows, cols;
bool cabbage[50][50], seen[50][50];

bool fresh(int r, int c) {
  return cabbage[r][c] && !seen[r][c];
}

// Marks every cabbage of one patch.
void flood(int r0, int c0) {
  queue<pair<int, int>> q;
  seen[r0][c0] = true;
  q.push({r0, c0});  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= rows) continue;
      if (x < 0 || x >= cols) continue;
      if (!fresh(y, x)) continue;
      seen[y][x] = true;
      q.push({y, x});
    }
  }
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    // Nothing may be left from the case before.
    memset(cabbage, 0, sizeof cabbage);
    memset(seen, 0, sizeof seen);
    int k;
    cin >> cols >> rows >> k;
    while (k--) {
      int x, y;  // The column comes first.
      cin >> x >> y;
      cabbage[y][x] = true;
    }

    int worms = 0;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (!fresh(r, c)) continue;
        flood(r, c);
        worms++;
      }
    }
    cout << worms << '\n';  // @answer
  }
}
