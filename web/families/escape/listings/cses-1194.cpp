#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};
const string letters = "UDLR";

int n, m;
string grid[1000];
// Whether a monster could be here, and whether you.
bool unsafe[1000][1000], visited[1000][1000];
// The step by which you came to each cell.
int came_by[1000][1000];
queue<tuple<char, int, int>> q;

void join(char who, int r, int c, int d) {
  if (r < 0 || r >= n || c < 0 || c >= m) return;
  if (grid[r][c] == '#' || unsafe[r][c]) return;
  if (who == 'A' && visited[r][c]) return;
  (who == 'M' ? unsafe : visited)[r][c] = true;
  if (who == 'A') came_by[r][c] = d;
  q.push({who, r, c});
}

string walk_back(int r, int c) {
  string path;
  while (grid[r][c] != 'A') {
    int d = came_by[r][c];
    path += letters[d];  // @back
    r -= dr[d];
    c -= dc[d];
  }
  reverse(path.begin(), path.end());
  return "YES\n" + to_string(path.size()) + "\n" + path;
}

string escape() {
  // Monsters join first, so they win every tie.
  for (char who : {'M', 'A'})
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (grid[r][c] == who)
          join(who, r, c, 0);  // @start

  while (!q.empty()) {
    auto [who, r, c] = q.front();  // @take
    q.pop();
    bool on_border =
        r == 0 || r == n - 1 || c == 0 || c == m - 1;
    if (who == 'A' && on_border)
      return walk_back(r, c);  // @goal
    for (int d = 0; d < 4; d++)
      join(who, r + dr[d], c + dc[d], d);
  }
  return "NO";
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];
  cout << escape() << '\n';  // @answer
}
