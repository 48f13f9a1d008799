#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solvers/runs.hpp"

// Regions under several groupings of one grid. Each is all but linear in the cells.
namespace gridwave {

// For each level of water from 0, the count of regions of cells whose digit is above it. No digit
// is more than `levels`.
std::vector<std::int32_t> count_dry_regions(const Grid& grid, int levels);

// Each cell's region, in reading order over all these kinds of land; or `no_region`.
std::vector<std::int32_t> label_together(Size size, std::span<const Runs> lands);

}  // namespace gridwave
