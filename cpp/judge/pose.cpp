#include "judge/pose.hpp"

#include <algorithm>
#include <utility>

#include "problems/promises.hpp"

namespace gridwave::judge {

Size fit(const Problem& problem, Size size) {
  const Promises& judge = problem.judge;
  const int rows = std::clamp(size.rows, judge.min_side, judge.max_side);
  const int cols = std::clamp(size.cols, judge.min_side, judge.max_side);
  if (judge.square) return {.rows = std::max(rows, cols), .cols = std::max(rows, cols)};
  return {.rows = rows, .cols = rows * cols < judge.min_cells ? judge.min_cells : cols};
}

Puzzle pose(const Problem& problem, Grid shape, int breaks, Random& random) {
  const std::uint8_t open = problem.format.open;
  const std::uint8_t wall = problem.solver == Solver::House ? obstacle : 1 - open;
  for (std::uint8_t& cell : shape.cells) cell = cell == 0 ? open : wall;
  if (problem.solver == Solver::House) shape.cells[random.below(shape.size.count())] = building;

  Puzzle puzzle{.grid = std::move(shape)};
  if (problem.format.has_budget) puzzle.breaks = breaks;
  if (problem.format.has_ends) {
    puzzle.start = puzzle.start_or_corner();
    puzzle.goal = puzzle.goal_or_corner();
  }
  mend(problem, puzzle);
  if (problem.judge.has_path) carve_path(problem, puzzle, random);
  return puzzle;
}

void carve_path(const Problem& problem, Puzzle& puzzle, Random& random) {
  const int count = puzzle.grid.size.count();
  while (!has_path(problem, puzzle)) {
    // In batches, so that a large grid takes no more searches than a small one.
    for (int opened = 0; opened <= count / 50; ++opened) {
      puzzle.grid.cells[random.below(count)] = problem.format.open;
    }
  }
}

}  // namespace gridwave::judge
