#pragma once

#include <cstdint>
#include <vector>

#include "grid/rules.hpp"
#include "solvers/sink.hpp"

namespace gridwave {

struct CheapestPath {
  // Or `unreached`, if walls leave no path.
  int total = 0;
  // From start to goal.
  std::vector<Cell> cells;
  // For each cell, the least cost of a path to it, or `unreached`.
  std::vector<std::int32_t> cost;
  // Only where turns cost: the same four times for each cell, by the direction of the last move, as
  // in `directions`.
  std::vector<std::int32_t> cost_by_direction;
};

// For a grid whose cells each hold their cost: 0 or 1 for a deque, and less than 16 for a heap. A
// path pays for both its ends. Of the cheapest paths, it is the one that the textbook search finds
// with that frontier. O(cells).
CheapestPath find_cheapest_path(const Grid& grid, FrontierKind frontier, Wanted wanted);

}  // namespace gridwave
