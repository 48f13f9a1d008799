#include "solvers/routes.hpp"

#include "solvers/path.hpp"
#include "solvers/town.hpp"

namespace gridwave {
namespace {

// The first of the neighbours that are nearest to the start, or `unreached`.
Cell way_back(Size size, const std::vector<std::int32_t>& distance, Cell cell) {
  Cell nearest = unreached;
  for_each_neighbour(size, cell, [&](Cell beside) {
    if (distance[beside] == unreached) return;
    if (nearest == unreached || distance[beside] < distance[nearest]) nearest = beside;
  });
  return nearest;
}

}  // namespace

// Cold, so that it is built for a small download: the time goes in `find_path`.
[[gnu::cold]] Routes find_routes(const Grid& grid, Position from, int most_routes) {
  const auto distance =
      find_path({.grid = grid, .open = land, .start = from, .goal = from}).distance;
  Routes routes;
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    if (grid.cells[cell] != building) continue;
    const Cell door = way_back(grid.size, distance, cell);
    routes.buildings.push_back(cell);
    routes.moves.push_back(door == unreached ? unreached : distance[door] + 1);
  }

  // Few routes are wanted, so picking the nearest each time is simpler than sorting, and as quick.
  std::vector<std::int32_t> waiting = routes.moves;
  while (std::ssize(routes.nearest) < most_routes) {
    int next = unreached;
    for (int at = 0; at < std::ssize(waiting); ++at) {
      if (waiting[at] != unreached && (next == unreached || waiting[at] < waiting[next])) next = at;
    }
    if (next == unreached) break;
    std::vector<Cell> route(waiting[next] + 1, routes.buildings[next]);
    for (int moves = waiting[next]; moves > 0; --moves) {
      route[moves - 1] = way_back(grid.size, distance, route[moves]);
    }
    routes.nearest.push_back(std::move(route));
    waiting[next] = unreached;
  }
  return routes;
}

}  // namespace gridwave
