#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/grid.hpp"
#include "solvers/runs.hpp"

namespace gridwave {

struct Regions {
  // Each cell's region, numbered from 0 in reading order; `no_region` for a wall.
  std::vector<std::int32_t> labels;
  // Each region's count of cells.
  std::vector<std::int32_t> sizes;
  // Empty unless the problem opens a wall; see `find_reach`.
  std::vector<std::int32_t> reach;
  // Each region's sum of digits, and each column's total, where the problem asks; see `totals.hpp`.
  std::vector<std::int32_t> sums;
  std::vector<std::int32_t> totals;
};

// For each wall, the size of the region that opening it would make: 1, plus each region beside it
// counted once. 0 for an open cell. O(cells).
std::vector<std::int32_t> find_reach(Size size, const Regions& regions);

// The first wall with the greatest reach; -1 if there is no wall.
Cell best_wall(std::span<const std::int32_t> reach);

// What went into a wall's reach: a bit for each cell of the 3 × 3 square around it, in reading
// order, whose region was added. The middle bit is the wall itself.
using Addends = std::int16_t;

constexpr int addend_at(Position side) {
  return 1 << (3 * (side.row + 1) + side.col + 1);
}

// For each wall, its addends; 0 for an open cell. O(cells).
std::vector<Addends> find_addends(Size size, std::span<const std::int32_t> labels);

}  // namespace gridwave
