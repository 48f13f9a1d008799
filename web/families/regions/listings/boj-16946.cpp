#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int n, m;
string grid[1000];
// Each cell's region. Label 0 means none,
// and has no cells.
int label[1000][1000];
vector<int> sizes = {0};

bool fresh(int r, int c) {
  return grid[r][c] == '0' && label[r][c] == 0;
}

// Labels one region, and counts its cells.
int flood(int r0, int c0, int id) {
  queue<pair<int, int>> q;
  label[r0][c0] = id;
  q.push({r0, c0});  // @start
  int size = 0;
  while (!q.empty()) {
    auto [r, c] = q.front();  // @take
    q.pop();
    size++;
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= m) continue;
      if (!fresh(y, x)) continue;
      label[y][x] = id;
      q.push({y, x});
    }
  }
  return size;
}

// A wall, plus the regions that it touches.
int reach(int r, int c) {
  // A set, so that none is counted twice.
  set<int> beside;
  for (int d = 0; d < 4; d++) {
    int y = r + dr[d], x = c + dc[d];
    if (y < 0 || y >= n) continue;
    if (x < 0 || x >= m) continue;
    beside.insert(label[y][x]);
  }
  int total = 1;
  for (int id : beside) total += sizes[id];
  return total;
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];

  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (fresh(r, c))
        sizes.push_back(flood(r, c, sizes.size()));

  string answer;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      int digit = 0;
      if (grid[r][c] == '1')
        digit = reach(r, c) % 10;  // @wall
      answer += to_string(digit);
    }
    answer += '\n';
  }
  cout << answer;  // @answer
}
