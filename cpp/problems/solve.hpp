#pragma once

#include <cstdint>
#include <optional>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "problems/problem.hpp"
#include "problems/solution.hpp"
#include "problems/validate.hpp"
#include "search/trace.hpp"

namespace gridwave {

// Any grid at all gets a solution or an error.
Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted = Wanted::Fields);

// Gives a solution its size, and a first note if that is larger than the judge's.
Solution with_size(const Problem& problem, Size size, Solution solution);

// The most entries that the textbook search could make on a valid grid: cells × layers.
std::int64_t most_entries(const Problem& problem, const Grid& grid);

// That search, step by step. Nothing, if `most_entries` passes `limits::recorded_entries`.
std::optional<Trace> trace(const Problem& problem, const Grid& grid);

}  // namespace gridwave
