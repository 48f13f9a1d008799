#pragma once

#include "grid/rules.hpp"
#include "solvers/layered.hpp"

namespace gridwave {

// A layer is a set of keys, one bit each. This is one more than the set of all that the grid has.
int count_key_layers(const Grid& grid, Tiles tiles);

inline bool holds(int keys, const Tile& tile) {
  return (keys & tile.group) == tile.group;
}

// A shortest path from the grid's one start to any goal, picking up keys on the way.
LayeredPath find_keyed_path(const Grid& grid, const Rules& rules, Wanted wanted = Wanted::Fields);

}  // namespace gridwave
