#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"

namespace gridwave {

// How one cell of land comes by its total.
struct Routes {
  // Every building, in reading order, and the moves to each; `unreached` if there is no way.
  std::vector<Cell> buildings;
  std::vector<std::int32_t> moves;
  // The cells from the land to a building, for the nearest buildings, nearest first.
  std::vector<std::vector<Cell>> nearest;
};

// From anything but land, no building is reached. O(cells × most_routes) at worst.
Routes find_routes(const Grid& grid, Position from, int most_routes);

}  // namespace gridwave
