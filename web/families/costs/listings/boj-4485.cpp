#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

// Up, down, left, right.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

// The cost so far, the row and the column.
using Entry = tuple<int, int, int>;

int cheapest(const vector<vector<int>>& cave) {
  int n = cave.size();
  // Least cost to each cell; -1 until visited.
  vector cost(n, vector<int>(n, -1));
  priority_queue<Entry, vector<Entry>, greater<>> heap;
  cost[0][0] = cave[0][0];
  heap.push({cost[0][0], 0, 0});  // @start
  while (!heap.empty()) {
    auto [paid, r, c] = heap.top();  // @take
    heap.pop();
    if (r == n - 1 && c == n - 1) break;  // @goal
    for (int d = 0; d < 4; d++) {
      int y = r + dr[d], x = c + dc[d];
      if (y < 0 || y >= n) continue;
      if (x < 0 || x >= n) continue;
      // A cell costs the same from every side,
      // so the first way in is the cheapest.
      if (cost[y][x] != -1) continue;
      cost[y][x] = paid + cave[y][x];
      heap.push({cost[y][x], y, x});
    }
  }
  return cost[n - 1][n - 1];
}

int main() {
  ios::sync_with_stdio(false);
  int n;
  for (int number = 1; cin >> n && n > 0; number++) {
    vector cave(n, vector<int>(n));
    for (auto& row : cave)
      for (int& cell : row) cin >> cell;
    cout << "Problem " << number << ": ";
    cout << cheapest(cave) << '\n';  // @answer
  }
}
