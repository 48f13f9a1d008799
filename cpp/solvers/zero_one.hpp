#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"

namespace gridwave {

struct CheapestPath {
  // From start to goal.
  std::vector<Cell> cells;
  // For each cell, the least cost of a path to it, both ends included.
  std::vector<std::int32_t> cost;
};

// For a grid whose cells each hold their cost, 0 or 1. Of the cheapest paths, it is the one that
// the textbook search finds with a deque. O(cells).
CheapestPath find_zero_one_path(const Grid& grid, Position start, Position goal);

}  // namespace gridwave
