#pragma once

#include <cstdint>
#include <vector>

#include "grid/rules.hpp"
#include "solvers/sink.hpp"

namespace gridwave {

struct CheapestPath {
  int total = 0;
  // From start to goal.
  std::vector<Cell> cells;
  // For each cell, the least cost of a path to it, both ends included.
  std::vector<std::int32_t> cost;
};

// For a grid whose cells each hold their cost: 0 or 1 for a deque, and less than 16 for a heap. Of
// the cheapest paths, it is the one that the textbook search finds with that frontier. O(cells).
CheapestPath find_cheapest_path(const Grid& grid, FrontierKind frontier, Wanted wanted);

}  // namespace gridwave
