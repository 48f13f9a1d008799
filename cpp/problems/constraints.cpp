#include "problems/constraints.hpp"

#include <algorithm>

#include "problems/inputs.hpp"
#include "problems/validate.hpp"

namespace gridwave {
namespace {

bool allows_size(const Constraints& judge, Size size) {
  const auto [shorter, longer] = std::minmax(size.rows, size.cols);
  return shorter >= judge.min_side && longer <= judge.max_side && size.count() >= judge.min_cells &&
         size.count() <= judge.max_cells && (!judge.square || shorter == longer);
}

bool allows_budget(const Problem& problem, const Grid& grid) {
  if (!problem.format.has_budget) return !grid.breaks;
  return grid.breaks >= problem.judge.min_breaks && grid.breaks <= most_breaks(problem, grid.size);
}

bool allows_ends(const Problem& problem, const Grid& grid) {
  if (!problem.format.has_ends) return !grid.start && !grid.goal;
  return grid.start && grid.goal && (grid.start != grid.goal || !problem.format.marks_ends);
}

}  // namespace

Size fit(const Problem& problem, Size size) {
  const Constraints& judge = problem.judge;
  const int rows = std::clamp(size.rows, judge.min_side, judge.max_side);
  const int cols =
      std::clamp(size.cols, judge.min_side, std::min(judge.max_side, judge.max_cells / rows));
  if (judge.square) return {.rows = std::max(rows, cols), .cols = std::max(rows, cols)};
  return {.rows = rows, .cols = rows * cols < judge.min_cells ? judge.min_cells : cols};
}

int most_breaks(const Problem& problem, Size size) {
  return problem.judge.max_breaks > 0 ? problem.judge.max_breaks : size.count();
}

bool is_all_walls(const Problem& problem, const Grid& grid) {
  return std::ranges::count(grid.cells, problem.rules.wall()) == grid.size.count();
}

bool has_open_ends(const Problem& problem, const Grid& grid) {
  return grid[grid.start_or_corner()] == problem.rules.floor() &&
         grid[grid.goal_or_corner()] == problem.rules.floor();
}

void open_ends(const Problem& problem, Grid& grid) {
  grid[grid.start_or_corner()] = problem.rules.floor();
  grid[grid.goal_or_corner()] = problem.rules.floor();
}

bool within_constraints(const Problem& problem, const Grid& grid) {
  return allows_size(problem.judge, grid.size) && allows_budget(problem, grid) &&
         allows_ends(problem, grid) && validate_whole(problem, grid) &&
         !(problem.judge.not_all_walls && is_all_walls(problem, grid)) &&
         inputs_of(problem).allows(problem, grid);
}

}  // namespace gridwave
