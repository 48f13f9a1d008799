#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n, m;
string grid[1000];
// Whether the fire, or the runner, has come.
bool burning[1000][1000], visited[1000][1000];
// Who moves, the row, the column and the minute.
queue<tuple<char, int, int, int>> q;

void join(char who, int r, int c, int minute) {
  if (r < 0 || r >= n || c < 0 || c >= m) return;
  if (grid[r][c] == '#' || burning[r][c]) return;
  if (who == 'J' && visited[r][c]) return;
  (who == 'F' ? burning : visited)[r][c] = true;
  q.push({who, r, c, minute});
}

string escape() {
  // The fire joins first, so it wins every tie.
  for (char who : {'F', 'J'})
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (grid[r][c] == who)
          join(who, r, c, 0);  // @start

  while (!q.empty()) {
    auto [who, r, c, minute] = q.front();  // @take
    q.pop();
    bool on_border =
        r == 0 || r == n - 1 || c == 0 || c == m - 1;
    // The step off the board takes a minute too.
    if (who == 'J' && on_border)
      return to_string(minute + 1);  // @goal
    for (int d = 0; d < 4; d++)
      join(who, r + dr[d], c + dc[d], minute + 1);
  }
  return "IMPOSSIBLE";
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];
  cout << escape() << '\n';  // @answer
}
