#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};
const string letters = "UDLR";

int n, m;
string grid[1000];
// The step that first led to each cell.
int came_by[1000][1000];

// Follows those steps backwards, from B to A.
string walk_back(int r, int c) {
  string path;
  while (grid[r][c] != 'A') {
    int d = came_by[r][c];  // @back
    path += letters[d];
    r -= dr[d];
    c -= dc[d];
  }
  reverse(path.begin(), path.end());
  string moves = to_string(path.size());
  return "YES\n" + moves + "\n" + path;
}

string search_from(int r0, int c0) {
  vector seen(n, vector<bool>(m));
  queue<pair<int, int>> q;
  seen[r0][c0] = true;
  q.push({r0, c0});  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    if (grid[r][c] == 'B') return walk_back(r, c);  // @goal
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (grid[y][x] == '#') continue;
      if (seen[y][x]) continue;
      seen[y][x] = true;
      came_by[y][x] = d;
      q.push({y, x});
    }
  }
  return "NO";
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (grid[r][c] == 'A')
        cout << search_from(r, c) << '\n';  // @answer
}
