#pragma once

#include "problems/problem.hpp"
#include "problems/solution.hpp"
#include "solvers/house.hpp"

// The land with the least sum of moves to all the buildings.
namespace gridwave::house {

// The two halves of solving, for a caller that runs `sum_moves` in slices between them.
Result<Town> begin(const Grid& grid);
Solution finish(const Grid& grid, Totals totals);

}  // namespace gridwave::house
