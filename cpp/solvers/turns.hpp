#pragma once

#include <cstdint>
#include <vector>

#include "grid/rules.hpp"
#include "solvers/sink.hpp"

namespace gridwave {

struct TurningPath {
  // Or `unreached`.
  int total = 0;
  // From start to goal; empty if there is no path.
  std::vector<Cell> cells;
  // For each cell, the least cost of a way to it, or `unreached`.
  std::vector<std::int32_t> cost;
  // The same four times for each cell: by the direction of the last move, as in `directions`.
  std::vector<std::int32_t> cost_by_direction;
};

// The cheapest path where each move costs what the floor does, and a turn costs more. It is the one
// that the textbook search finds with a heap. O(cells).
TurningPath find_turning_path(const Grid& grid, const Rules& rules, Wanted wanted);

}  // namespace gridwave
