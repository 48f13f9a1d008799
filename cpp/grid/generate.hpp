#pragma once

#include <cstdint>

#include "grid/grid.hpp"
#include "grid/random.hpp"

namespace gridwave {

enum class Pattern : std::uint8_t { Maze, Caves, Random, Town };

// A grid of 0 (open) and 1 (wall), or for a town of land, buildings and obstacles. A path of 0
// joins the top left to the bottom right, unless a town has nowhere else to put a building.
// Sides are from 1 to `limits::side`. Time and memory: cells.
Grid generate(Pattern pattern, Size size, std::uint32_t seed);

// Turns a grid of 0 and 1, with its top left open, into land and obstacles, with a few buildings
// that the top left can reach. A grid of one cell has no room for any.
void add_buildings(Grid& grid, Random& random);

}  // namespace gridwave
