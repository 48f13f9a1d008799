#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"

namespace gridwave {

inline constexpr int no_region = -1;

struct Regions {
  // Each cell's region, numbered from 0 in reading order; `no_region` for a wall.
  std::vector<std::int32_t> labels;
  // Each region's count of cells.
  std::vector<std::int32_t> sizes;
  // Empty unless the problem opens a wall; see `find_reach`.
  std::vector<std::int32_t> reach;
};

// The connected regions of the cells that hold `open`. All but linear in the cells.
Regions find_regions(const Grid& grid, std::uint8_t open);

// For each wall, the size of the region that opening it would make: 1, plus each region beside it
// counted once. 0 for an open cell. O(cells).
std::vector<std::int32_t> find_reach(Size size, const Regions& regions);

}  // namespace gridwave
