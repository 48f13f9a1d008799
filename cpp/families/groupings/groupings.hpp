#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problems/problem.hpp"

// The regions of one grid, counted several times over, with its tiles grouped another way each
// time.
namespace gridwave::groupings {

// For each tile, its colour in one grouping, or 0 if it is in no region.
using Colours = std::vector<std::uint8_t>;

// By colour, there are two: each tile apart, and then each group as one. By height, there is one
// for each level of water that leaves land, from 0.
int count_groupings(const Problem& problem, const Grid& grid);
Colours colours_in(const Problem& problem, int grouping);

// From the count of regions in each grouping.
std::string print(const Problem& problem, const std::vector<std::int32_t>& counts);

}  // namespace gridwave::groupings
