#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "solvers/sink.hpp"
#include "solvers/unreached.hpp"

namespace gridwave {

// Where to go and what stands in the way. Any digit but `open` is a wall.
struct PathQuery {
  const Grid& grid;
  std::uint8_t open;
  Position start;
  Position goal;
  Wanted wanted = Wanted::Fields;
};

struct Path {
  int moves = unreached;
  // From start to goal; empty if there is no path.
  std::vector<Cell> cells;
  // The walls among them.
  std::vector<Cell> broken;
  // For each cell, the fewest moves within the budget, or `unreached`.
  std::vector<std::int32_t> distance;
  // For each cell, the fewest breaks that reach it, and the fewest moves with so few breaks; or
  // `unreached`. Both are empty unless walls may be broken.
  std::vector<std::int16_t> sparing_breaks;
  std::vector<std::int32_t> sparing_distance;
};

// A shortest path that enters no wall. Ties fall by walking back from the goal, taking the first of
// up, down, left and right that lies on a shortest path. O(cells).
Path find_path(const PathQuery& query);

// A shortest path that enters at most `budget` walls, the start and goal included, and among those
// the one with the fewest. Further ties fall as above. O(cells × (budget + 1)); budget < 8191.
Path find_breaking_path(const PathQuery& query, int budget);

// The fewest walls on a path that only ever moves towards the goal. No path is shorter than that
// one, so a larger budget cannot change the answer. O(cells).
int fewest_walls_on_direct_path(const PathQuery& query);

}  // namespace gridwave
