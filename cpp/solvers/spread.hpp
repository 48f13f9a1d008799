#pragma once

#include <cstdint>
#include <vector>

#include "grid/rules.hpp"
#include "solvers/sink.hpp"
#include "solvers/unreached.hpp"

namespace gridwave {

struct Spread {
  // The moves to the last open cell; `unreached` if one is missed.
  int days = 0;
  // For each cell, the fewest moves from any source, or `unreached`.
  std::vector<std::int32_t> distance;
  // The open cells that are reached last, and those that never are, in reading order.
  std::vector<Cell> last;
  std::vector<Cell> missed;
};

// One wave from all the sources, over the floor. O(cells).
Spread find_spread(const Grid& grid, const Rules& rules, Wanted wanted = Wanted::Fields);

}  // namespace gridwave
