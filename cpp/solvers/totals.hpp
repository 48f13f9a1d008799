#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solvers/regions.hpp"

// What regions add up to. Each is O(cells).
namespace gridwave {

// For each region, the sum of its cells' digits.
std::vector<std::int32_t> sum_digits(const Grid& grid, const Runs& runs);

// For each column, the cells in all the regions that it touches.
std::vector<std::int32_t> total_columns(Size size, const Runs& runs);

// What went into those totals: a cell is its own addend where its column first meets its region.
std::vector<Addends> find_column_addends(Size size, std::span<const std::int32_t> labels);

}  // namespace gridwave
