#include "grid/generate.hpp"

#include <algorithm>
#include <cmath>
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

// The cells other than land that the top left can walk up to.
std::vector<Cell> frontage(const Grid& grid) {
  std::vector<Cell> found;
  std::vector<bool> seen(grid.cells.size());
  seen[0] = true;
  for (std::deque<Cell> queue{0}; !queue.empty(); queue.pop_front()) {
    for_each_neighbour(grid.size, queue.front(), [&](Cell next) {
      if (seen[next]) return;
      seen[next] = true;
      grid.cells[next] == land ? queue.push_back(next) : found.push_back(next);
    });
  }
  return found;
}

}  // namespace

Grid generate(Pattern pattern, Size size, std::uint32_t seed) {
  Random random(seed);
  switch (pattern) {
    case Pattern::Maze: return patterns::maze(size, random);
    case Pattern::Caves: return with_corners_joined(patterns::caves(size, 47, random));
    case Pattern::Random: return with_corners_joined(patterns::scatter(size, 33, random));
    case Pattern::Town: {
      Grid town = with_corners_joined(patterns::blocks(size, random));
      add_buildings(town, random);
      return town;
    }
  }
  std::unreachable();
}

void add_buildings(Grid& grid, Random& random) {
  std::ranges::replace(grid.cells, wall, obstacle);
  std::vector<Cell> plots = frontage(grid);
  if (plots.empty() && grid.size.count() > 1) plots.push_back(grid.size.count() - 1);
  random.shuffle(plots);
  // Few enough to follow wave by wave, and to solve quickly at any size.
  const auto wanted = static_cast<std::size_t>(std::sqrt(grid.size.count()) / 5) + 2;
  plots.resize(std::min({plots.size(), wanted, std::size_t{12}}));
  for (const Cell plot : plots) grid.cells[plot] = building;
}

}  // namespace gridwave
