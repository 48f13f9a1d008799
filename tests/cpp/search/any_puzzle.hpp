#pragma once

#include "grid/random.hpp"
#include "problems/problem.hpp"

namespace gridwave::testing {

// Any valid puzzle up to this side, with ends on walls and budgets that no judge would give.
inline Puzzle any_puzzle(const Problem& problem, int side, Random& random) {
  const Size size{.rows = random.between(1, side), .cols = random.between(1, side)};
  Puzzle puzzle{.grid = {.size = size}};
  const int percent_walls = random.between(0, 60);
  for (Cell cell = 0; cell < size.count(); ++cell) {
    const int wall = problem.solver == Solver::House ? random.between(1, 2) : 1;
    puzzle.grid.cells.push_back((random.chance(percent_walls) ? wall : 0) ^ problem.format.open);
  }
  if (problem.format.has_budget) puzzle.breaks = random.below(5);
  if (problem.format.has_ends || (problem.solver == Solver::Path && random.chance(50))) {
    puzzle.start = size.position_of(random.below(size.count()));
    puzzle.goal = size.position_of(random.below(size.count()));
  }
  return puzzle;
}

}  // namespace gridwave::testing
