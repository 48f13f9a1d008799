#pragma once

#include <optional>

#include "grid/grid.hpp"
#include "problems/problem.hpp"

namespace gridwave::judge {

struct Simpler {
  Grid grid;
  int step;
};

// The ways to simplify a grid are numbered steps, boldest first: cut out rows or columns, lower
// the budget, clear a block of cells. This takes the first step, from `from` on, that changes the
// grid and keeps the judge's promises. Only the caller can tell whether the result still fails.
//
// Each step lessens the cells, or else the budget, or else what is drawn, so shrinking ends.
std::optional<Simpler> simpler(const Problem& problem, const Grid& grid, int from);

}  // namespace gridwave::judge
