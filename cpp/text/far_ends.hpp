#pragma once

#include <cstdint>

#include "grid/grid.hpp"

namespace gridwave::text {

// Puts the start and the goal far apart in the largest open region, for a map that names neither.
// Linear in the cells.
void place_far_ends(Grid& grid, std::uint8_t open);

}  // namespace gridwave::text
