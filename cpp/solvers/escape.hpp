#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/rules.hpp"
#include "solvers/sink.hpp"
#include "solvers/unreached.hpp"

namespace gridwave {

struct Escape {
  int moves = unreached;
  // From the runner to the nearest cell of the border that is safe; empty if there is none.
  std::vector<Cell> cells;
  // For each cell, the moves in which the fire comes, or `unreached`.
  std::vector<std::int32_t> fire;
  // The same for the runner, who must come first, and goes no farther than the path is long.
  std::vector<std::int32_t> distance;
};

// The grid has one start. Of the shortest paths, this is the textbook search's. O(cells).
Escape find_escape(const Grid& grid, const Rules& rules, Wanted wanted = Wanted::Fields);

// The cells that the runner would enter just as the fire does, and so cannot, in reading order.
std::vector<Cell> find_ties(Size size, std::span<const std::int32_t> fire,
                            std::span<const std::int32_t> distance);

}  // namespace gridwave
