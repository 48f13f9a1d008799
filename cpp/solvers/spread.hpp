#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "solvers/unreached.hpp"

namespace gridwave {

struct Spread {
  // For each cell, the fewest moves from any source, or `unreached`.
  std::vector<std::int32_t> distance;
  // The open cells that are reached last, and those that never are, in reading order.
  std::vector<Cell> last;
  std::vector<Cell> missed;
};

// One wave from all the cells that hold `source`, over those that hold `open`. O(cells).
Spread find_spread(const Grid& grid, std::uint8_t open, std::uint8_t source);

}  // namespace gridwave
