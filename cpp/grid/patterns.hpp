#pragma once

#include <cstdint>

#include "grid/grid.hpp"
#include "grid/random.hpp"

// The drawings behind `generate`. Their corners may still be walls, or cut off from each other.
namespace gridwave::patterns {

inline constexpr std::uint8_t open = 0;
inline constexpr std::uint8_t wall = 1;

Grid scatter(Size size, int percent_walls, Random& random);
Grid maze(Size size, Random& random);
Grid caves(Size size, int percent_rock, Random& random);
Grid blocks(Size size, Random& random);

// Smooth heights, from 0 to `levels` - 1.
Grid hills(Size size, int levels, Random& random);

}  // namespace gridwave::patterns
