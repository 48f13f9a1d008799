#pragma once

#include <cstdint>

#include "grid/grid.hpp"
#include "grid/random.hpp"

namespace gridwave {

enum class Pattern : std::uint8_t { Maze, Caves, Random, Town, Terrain };

// A grid of 0 (open) and 1 (wall), in which a path of 0 joins the top left to the bottom right.
// Sides are at least 1. Time and memory: cells.
Grid generate_walls(Pattern pattern, Size size, Random& random);

inline Grid generate_walls(Pattern pattern, Size size, std::uint32_t seed) {
  Random random(seed);
  return generate_walls(pattern, size, random);
}

}  // namespace gridwave
