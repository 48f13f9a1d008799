#pragma once

#include "problems/problem.hpp"
#include "solvers/path.hpp"

// The shortest path from a start to a goal, perhaps breaking walls on the way.
namespace gridwave::path {

// The budget of breaks that the search uses: the one asked for, less those that no shortest path
// could use.
int budget_of(const Problem& problem, const Grid& grid);

Result<Path> find(const Problem& problem, const Grid& grid, Wanted wanted = Wanted::Fields);

}  // namespace gridwave::path
