#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};
// The move that undoes each of those steps.
const string undo = "DURL";

int n, m;
string grid[1000];
// Moves from A to each cell; -1 until visited.
vector<vector<int>> moves;

bool inside(int r, int c) {
  return 0 <= r && r < n && 0 <= c && c < m;
}

// From B, keeps stepping one move nearer to A.
string walk_back(int r, int c) {
  int length = moves[r][c];
  string path(length, ' ');
  for (int i = length - 1; i >= 0; i--) {
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (!inside(y, x) || moves[y][x] != i) continue;
      path[i] = undo[d];  // @back
      r = y;
      c = x;
      break;
    }
  }
  return "YES\n" + to_string(length) + "\n" + path;
}

string search_from(int r0, int c0) {
  moves.assign(n, vector<int>(m, -1));
  queue<pair<int, int>> q;
  moves[r0][c0] = 0;
  q.push({r0, c0});  // @start
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    if (grid[r][c] == 'B') return walk_back(r, c);  // @goal
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (!inside(y, x)) continue;
      if (grid[y][x] == '#') continue;
      if (moves[y][x] != -1) continue;
      moves[y][x] = moves[r][c] + 1;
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
