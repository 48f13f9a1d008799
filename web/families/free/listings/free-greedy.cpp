// Greedy best first: the frontier is a heap, by h.
#include <array>
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Up, down, left, right: no diagonal steps.
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

// A cell is the number r * m + c.
int n, m, start, goal;
string grid;
// The cell from which the search came; -1 until then.
vector<int> parent;

vector<int> neighbours(int cell) {
  vector<int> open;
  for (int d = 0; d < 4; d++) {
    int r = cell / m + dr[d], c = cell % m + dc[d];
    if (r < 0 || r >= n || c < 0 || c >= m) continue;
    if (grid[r * m + c] != '#') open.push_back(r * m + c);
  }
  return open;
}

// What it costs to enter a cell.
int price(int cell) {
  return isdigit(grid[cell]) ? grid[cell] - '0' : 1;
}

// The least that the rest of the way could cost.
int h(int cell) {
  int rows = abs(cell / m - goal / m);
  return rows + abs(cell % m - goal % m);
}

int walk_back() {
  int total = 0;
  for (int cell = goal; cell != start; cell = parent[cell])
    total += price(cell);  // @back
  return total;
}

int search() {
  // h; of equals, the greater g, and then the oldest.
  using Entry = array<int, 4>;
  priority_queue<Entry, vector<Entry>, greater<>> heap;
  int joined = 0;
  parent[start] = start;
  heap.push({h(start), 0, joined++, start});  // @start
  while (!heap.empty()) {
    auto [rest, minus_g, order, cell] =
        heap.top();  // @take
    heap.pop();
    if (cell == goal) return walk_back();  // @goal
    for (int next : neighbours(cell)) {
      if (parent[next] != -1) continue;
      parent[next] = cell;
      int cost = -minus_g + price(next);
      heap.push({h(next), -cost, joined++, next});
    }
  }
  return -1;
}

int main() {
  for (string row; cin >> row; n++) grid += row;
  m = grid.size() / n;
  // With no A or B, the ends are the corners.
  start = 0, goal = n * m - 1;
  for (int cell = 0; cell < n * m; cell++) {
    if (grid[cell] == 'A') start = cell;
    if (grid[cell] == 'B') goal = cell;
  }
  parent.assign(n * m, -1);
  int cost = grid[start] == '#' ? -1 : search();
  cout << cost << '\n';  // @answer
}
