#include "mistakes/gallery.hpp"

#include <algorithm>
#include <ranges>

#include "mistakes/verdict.hpp"
#include "problems/constraints.hpp"

namespace gridwave {
namespace {

// Past the last tile, if the problem has none for this symbol.
std::uint8_t tile_for(const Rules& rules, std::string_view symbol) {
  const auto own = std::ranges::find(rules.tiles, symbol, &Tile::token);
  if (own != rules.tiles.end()) return own - rules.tiles.begin();
  if (symbol == "#") return rules.wall();
  if (symbol == "*") return rules.source();
  if (symbol == "@") return rules.start();
  return std::string_view(".AB=").contains(symbol) ? rules.floor() : rules.tiles.size();
}

Grid draw(const Problem& problem, std::string_view drawing, int breaks) {
  Grid grid;
  Position at;
  for (const char& symbol : drawing) {
    if (symbol == '/') {
      at = {.row = at.row + 1, .col = 0};
      continue;
    }
    const std::uint8_t tile = tile_for(problem.rules, {&symbol, 1});
    const bool may_be_end = tile == problem.rules.floor();
    if (may_be_end && (symbol == 'A' || symbol == '=')) grid.start = at;
    if (may_be_end && (symbol == 'B' || symbol == '=')) grid.goal = at;
    grid.cells.push_back(tile);
    ++at.col;
  }
  grid.size = {.rows = at.row + 1, .cols = at.col};
  if (problem.format.has_budget) grid.breaks = breaks;
  if (problem.format.has_ends) {
    grid.start = grid.start_or_corner();
    grid.goal = grid.goal_or_corner();
  }
  return grid;
}

}  // namespace

std::vector<std::string_view> drawings_of(const Mistake& mistake) {
  std::vector<std::string_view> drawings;
  for (const auto drawing : std::views::split(mistake.drawings, ' '))
    drawings.emplace_back(drawing);
  return drawings;
}

std::optional<Grid> grid_of(const Problem& problem, std::string_view drawing, int breaks) {
  const Grid grid = draw(problem, drawing, breaks);
  return within_constraints(problem, grid) ? std::optional(grid) : std::nullopt;
}

bool exposes(const Problem& problem, const Mistake& mistake, const Grid& grid,
             std::span<const Order> orders) {
  const Run right = run_textbook({.problem = problem, .grid = grid});
  return std::ranges::all_of(orders, [&](const Order& order) {
    const Run wrong = mistake.run({.problem = problem, .grid = grid, .order = order});
    return mistake.slow ? wrong.visits() >= too_slow * std::max(right.visits(), 1)
                        : !accepts(problem, grid, wrong.output, right.output);
  });
}

Grid gallery_grid(const Problem& problem, const Mistake& mistake) {
  for (const auto orders : {all_orders(), all_orders().first(1)}) {
    for (const std::string_view drawing : drawings_of(mistake)) {
      const std::optional<Grid> grid = grid_of(problem, drawing);
      if (grid && exposes(problem, mistake, *grid, orders)) return *grid;
    }
  }
  // The tests see that no mistake is left with this.
  return draw(problem, "..", 1);
}

}  // namespace gridwave
