#pragma once

#include <cstdint>
#include <span>

#include "solvers/regions.hpp"

namespace gridwave {

// The regions of cells of one colour, joined by moves of one cell. `colours` has each digit's
// colour, or 0 for a wall. `find_regions` is faster, for one colour and four moves. O(cells).
Regions flood_regions(const Grid& grid, std::span<const std::uint8_t> colours,
                      std::span<const Position> moves);

}  // namespace gridwave
