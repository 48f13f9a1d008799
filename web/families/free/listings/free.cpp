#if DIJKSTRA
// Dijkstra: the frontier is a heap, by the cost so far.
#elif BFS
// Breadth first: the frontier is a queue.
#elif DFS
// Depth first: the frontier is a stack.
#elif GREEDY
// Greedy best first: the frontier is a heap, by h.
#elif ASTAR
// A*: the frontier is a heap, by f = g + h.
#endif
#if DIJKSTRA || GREEDY || ASTAR
#include <array>
#endif
#include <cctype>
#if DIJKSTRA || ASTAR
#include <climits>
#endif
#if GREEDY || ASTAR
#include <cstdlib>
#endif
#include <iostream>
#if DFS
#include <stack>
#else
#include <queue>
#endif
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

#if GREEDY || ASTAR
// The least that the rest of the way could cost.
int h(int cell) {
  int rows = abs(cell / m - goal / m);
  return rows + abs(cell % m - goal % m);
}

#endif
int walk_back() {
  int total = 0;
  for (int cell = goal; cell != start; cell = parent[cell])
    total += price(cell);  // @back
  return total;
}

int search() {
#if BFS
  queue<int> q;
  parent[start] = start;
  q.push(start);  // @start
  while (!q.empty()) {
    int cell = q.front();  // @take
    q.pop();
    if (cell == goal) return walk_back();  // @goal
    for (int next : neighbours(cell)) {
      if (parent[next] != -1) continue;
      parent[next] = cell;
      q.push(next);
    }
  }
#elif DFS
  // A cell, and the one from which it was seen.
  stack<pair<int, int>> s;
  s.push({start, start});  // @start
  while (!s.empty()) {
    auto [cell, from] = s.top();  // @take
    s.pop();
    if (parent[cell] != -1) continue;  // @skip
    parent[cell] = from;
    if (cell == goal) return walk_back();  // @goal
    for (int next : neighbours(cell))
      if (parent[next] == -1) s.push({next, cell});
  }
#elif DIJKSTRA
  // The cost g, the order of joining, and the cell.
  using Entry = array<int, 3>;
  priority_queue<Entry, vector<Entry>, greater<>> heap;
  vector<int> best(n * m, INT_MAX);
  int joined = 0;
  best[start] = 0;
  heap.push({0, joined++, start});  // @start
  while (!heap.empty()) {
    auto [g, order, cell] = heap.top();  // @take
    heap.pop();
    if (g > best[cell]) continue;  // @skip
    if (cell == goal) return walk_back();  // @goal
    for (int next : neighbours(cell)) {
      int cost = g + price(next);
      if (cost >= best[next]) continue;
      best[next] = cost;
      parent[next] = cell;
      heap.push({cost, joined++, next});
    }
  }
#elif GREEDY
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
#elif ASTAR
  // f; of equals, the greater g, and then the oldest.
  using Entry = array<int, 4>;
  priority_queue<Entry, vector<Entry>, greater<>> heap;
  vector<int> best(n * m, INT_MAX);
  int joined = 0;
  best[start] = 0;
  heap.push({h(start), 0, joined++, start});  // @start
  while (!heap.empty()) {
    auto [f, minus_g, order, cell] = heap.top();  // @take
    heap.pop();
    int g = -minus_g;
    if (g > best[cell]) continue;  // @skip
    if (cell == goal) return walk_back();  // @goal
    for (int next : neighbours(cell)) {
      int cost = g + price(next);
      if (cost >= best[next]) continue;
      best[next] = cost;
      parent[next] = cell;
      heap.push({cost + h(next), -cost, joined++, next});
    }
  }
#endif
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
