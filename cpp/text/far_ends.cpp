#include "text/far_ends.hpp"

#include <algorithm>
#include <vector>

namespace gridwave::text {

void place_far_ends(Grid& grid, std::uint8_t open) {
  const Size size = grid.size;
  std::vector<std::uint8_t> ground = grid.cells;
  std::vector<Cell> queue(size.count());
  struct Flood {
    int cells = 0;
    Cell farthest = 0;
  };
  // Walls up a region as it goes. The last cell that a breadth-first search meets is the farthest.
  const auto flood = [&](Cell from) {
    int joined = 0;
    const auto join = [&](Cell cell) {
      if (ground[cell] != open) return;
      ground[cell] = open + 1;
      queue[joined++] = cell;
    };
    join(from);
    for (int taken = 0; taken < joined; ++taken) for_each_neighbour(size, queue[taken], join);
    return Flood{.cells = joined, .farthest = joined > 0 ? queue[joined - 1] : from};
  };

  Flood largest;
  for (Cell cell = 0; cell < size.count(); ++cell) {
    const Flood region = flood(cell);
    if (region.cells > largest.cells) largest = region;
  }
  ground = grid.cells;
  const Cell other_end = flood(largest.farthest).farthest;
  grid.start = size.position_of(std::min(largest.farthest, other_end));
  grid.goal = size.position_of(std::max(largest.farthest, other_end));
}

}  // namespace gridwave::text
