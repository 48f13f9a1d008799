#include "mistakes/gallery.hpp"

#include <algorithm>

#include "mistakes/verdict.hpp"
#include "problems/promises.hpp"

namespace gridwave {
namespace {

Puzzle draw(const Problem& problem, const Sketch& sketch) {
  const std::uint8_t open = problem.format.open;
  const std::uint8_t wall = problem.solver == Solver::House ? obstacle : 1 - open;
  Puzzle puzzle;
  Position at;
  for (const char symbol : sketch.rows) {
    if (symbol == '/') {
      at = {.row = at.row + 1, .col = 0};
      continue;
    }
    if (symbol == 'A') puzzle.start = at;
    if (symbol == 'B') puzzle.goal = at;
    puzzle.grid.cells.push_back(symbol == '#' ? wall : symbol == 'H' ? building : open);
    ++at.col;
  }
  puzzle.grid.size = {.rows = at.row + 1, .cols = at.col};
  if (problem.format.has_budget) puzzle.breaks = sketch.breaks;
  if (problem.format.has_ends) {
    puzzle.start = puzzle.start_or_corner();
    puzzle.goal = puzzle.goal_or_corner();
  }
  return puzzle;
}

}  // namespace

std::optional<Puzzle> puzzle_of(const Problem& problem, const Sketch& sketch) {
  if (sketch.rows.contains('H') != (problem.solver == Solver::House)) return std::nullopt;
  if (sketch.rows.contains('A') && !problem.format.has_ends) return std::nullopt;
  const Puzzle puzzle = draw(problem, sketch);
  return keeps_promises(problem, puzzle) ? std::optional(puzzle) : std::nullopt;
}

bool exposes(const Problem& problem, const Mistake& mistake, const Puzzle& puzzle,
             std::span<const Order> orders) {
  const Run right = run_textbook({.problem = problem, .puzzle = puzzle});
  return std::ranges::all_of(orders, [&](const Order& order) {
    const Run wrong = mistake.run({.problem = problem, .puzzle = puzzle, .order = order});
    return mistake.slow ? wrong.visits() >= too_slow * std::max(right.visits(), 1)
                        : !accepts(problem, puzzle, wrong.output, right.output);
  });
}

Puzzle gallery_puzzle(const Problem& problem, const Mistake& mistake) {
  for (const auto orders : {all_orders(), all_orders().first(1)}) {
    for (const Sketch& sketch : sketches()) {
      if (sketch.mistake != mistake.id) continue;
      const std::optional<Puzzle> puzzle = puzzle_of(problem, sketch);
      if (puzzle && exposes(problem, mistake, *puzzle, orders)) return *puzzle;
    }
  }
  // The tests see that no mistake is left with this.
  return draw(problem, {.rows = ".."});
}

}  // namespace gridwave
