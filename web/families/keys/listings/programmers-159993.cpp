#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int solution(vector<string> maps) {
  int n = maps.size(), m = maps[0].size();
  // Fewest moves to [row][col], before [0] and
  // after [1] the lever; -1 until visited.
  vector moves(n, vector(m, vector(2, -1)));
  queue<tuple<int, int, int>> q;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      if (maps[r][c] != 'S') continue;
      moves[r][c][0] = 0;
      q.push({r, c, 0});  // @start
    }
  }
  int answer = -1;
  while (!q.empty()) {
    auto [r, c, pulled] = q.front();  // @take
    q.pop();
    int here = moves[r][c][pulled];
    if (maps[r][c] == 'E' && pulled) {
      answer = here;  // @goal
      break;
    }
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (maps[y][x] == 'X') continue;
      int next = maps[y][x] == 'L' ? 1 : pulled;
      if (moves[y][x][next] != -1) continue;
      moves[y][x][next] = here + 1;
      q.push({y, x, next});
    }
  }
  return answer;  // @answer
}
