#pragma once

#include <string>
#include <variant>
#include <vector>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "problems/problem.hpp"
#include "solvers/house.hpp"
#include "solvers/path.hpp"
#include "solvers/regions.hpp"

namespace gridwave {

struct Solution {
  // The judge's exact text, with no final newline.
  std::string output;
  std::vector<Remark> notes;
  std::variant<Path, Regions, House> found;
};

// Checks the size, the digits and the options. O(cells).
Result<void> validate(const Problem& problem, const Puzzle& puzzle);

// The budget of breaks that the search uses on a valid puzzle: the one asked for, less those that
// no shortest path could use.
int budget_of(const Problem& problem, const Puzzle& puzzle);

// Any puzzle at all gets a solution or an error.
Result<Solution> solve(const Problem& problem, const Puzzle& puzzle);

// The two halves of `solve` for the house, for a caller that runs `sum_moves` in slices between.
Result<Town> begin_house(const Problem& problem, const Puzzle& puzzle);
Solution finish_house(const Problem& problem, const Puzzle& puzzle, Totals totals);

}  // namespace gridwave
