#include "problems/promises.hpp"

#include <algorithm>
#include <variant>

#include "problems/solve.hpp"

namespace gridwave {
namespace {

bool allows_size(const Promises& judge, Size size) {
  const auto [shorter, longer] = std::minmax(size.rows, size.cols);
  return shorter >= judge.min_side && longer <= judge.max_side && size.count() >= judge.min_cells &&
         (!judge.square || shorter == longer);
}

bool allows_budget(const Problem& problem, const Puzzle& puzzle) {
  if (!problem.format.has_budget) return !puzzle.breaks;
  return puzzle.breaks >= 1 && puzzle.breaks <= most_breaks(problem, puzzle.grid.size);
}

bool allows_ends(const Problem& problem, const Puzzle& puzzle) {
  if (!problem.format.has_ends) return !puzzle.start && !puzzle.goal;
  return puzzle.start && puzzle.goal && puzzle.start != puzzle.goal;
}

}  // namespace

int most_breaks(const Problem& problem, Size size) {
  return problem.judge.max_breaks > 0 ? problem.judge.max_breaks : size.count();
}

bool has_path(const Problem& problem, const Puzzle& puzzle) {
  const auto solution = solve(problem, puzzle);
  return solution && !std::get<Path>(solution->found).cells.empty();
}

bool keeps_promises(const Problem& problem, const Puzzle& puzzle) {
  const Grid& grid = puzzle.grid;
  if (!allows_size(problem.judge, grid.size) || !allows_budget(problem, puzzle) ||
      !allows_ends(problem, puzzle) || !validate(problem, puzzle)) {
    return false;
  }
  if (problem.solver == Solver::Regions) return true;
  if (problem.solver == Solver::House) return std::ranges::count(grid.cells, building) > 0;
  return grid[puzzle.start_or_corner()] == problem.format.open &&
         grid[puzzle.goal_or_corner()] == problem.format.open &&
         (!problem.judge.has_path || has_path(problem, puzzle));
}

void mend(const Problem& problem, Puzzle& puzzle) {
  if (problem.solver != Solver::Path) return;
  puzzle.grid[puzzle.start_or_corner()] = problem.format.open;
  puzzle.grid[puzzle.goal_or_corner()] = problem.format.open;
  if (problem.format.has_budget) {
    puzzle.breaks =
        std::clamp(puzzle.breaks.value_or(1), 1, most_breaks(problem, puzzle.grid.size));
  }
}

}  // namespace gridwave
