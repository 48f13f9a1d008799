#include "grid/generate.hpp"

#include <deque>
#include <utility>
#include <vector>

#include "grid/patterns.hpp"

namespace gridwave {
namespace {

using patterns::open;
using patterns::wall;

// Opens the fewest walls that join the two corners. This is a 0-1 BFS: a free step goes to the
// front of the queue, and a step into a wall to the back.
Grid with_corners_joined(Grid grid) {
  constexpr std::uint8_t unseen = directions.size();
  const Size size = grid.size;
  const Position goal{.row = size.rows - 1, .col = size.cols - 1};
  Grid came_by{.size = size, .cells = std::vector(grid.cells.size(), unseen)};
  came_by.cells[0] = 0;
  std::deque<Position> queue{Position{}};
  while (came_by[goal] == unseen) {
    const Position at = queue.front();
    queue.pop_front();
    for (std::uint8_t way = 0; way < unseen; ++way) {
      const Position next = at + directions[way];
      if (!size.contains(next) || came_by[next] != unseen) continue;
      came_by[next] = way;
      grid[next] == open ? queue.push_front(next) : queue.push_back(next);
    }
  }
  for (Position at = goal; at != Position{};) {
    grid[at] = open;
    const Position step = directions[came_by[at]];
    at = {.row = at.row - step.row, .col = at.col - step.col};
  }
  grid.cells[0] = open;
  return grid;
}

}  // namespace

Grid generate_walls(Pattern pattern, Size size, Random& random) {
  switch (pattern) {
    case Pattern::Maze: return patterns::maze(size, random);
    case Pattern::Caves: return with_corners_joined(patterns::caves(size, 47, random));
    case Pattern::Random: return with_corners_joined(patterns::scatter(size, 33, random));
    case Pattern::Terrain: {
      Grid peaks = patterns::hills(size, 3, random);
      for (std::uint8_t& cell : peaks.cells) cell = cell == 2 ? wall : open;
      return with_corners_joined(std::move(peaks));
    }
    case Pattern::Town: return with_corners_joined(patterns::blocks(size, random));
  }
  std::unreachable();
}

}  // namespace gridwave
