#include <iostream>
#include <queue>
using namespace std;

// The four sides, and then the four corners.
const int dr[] = {-1, 1, 0, 0, -1, -1, 1, 1};
const int dc[] = {0, 0, -1, 1, -1, 1, -1, 1};

int rows, cols;
int grid[50][50];
bool seen[50][50];

bool fresh(int r, int c) {
  return grid[r][c] == 1 && !seen[r][c];
}

// Marks every cell of one island.
void flood(int r0, int c0) {
  queue<pair<int, int>> q;
  seen[r0][c0] = true;
  q.push({r0, c0});  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    for (int d = 0; d < 8; d++) {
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
  // The width comes first, and "0 0" ends it all.
  while (cin >> cols >> rows && cols > 0) {
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        cin >> grid[r][c];
        seen[r][c] = false;
      }
    }

    int islands = 0;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (!fresh(r, c)) continue;
        flood(r, c);
        islands++;
      }
    }
    cout << islands << '\n';  // @answer
  }
}
