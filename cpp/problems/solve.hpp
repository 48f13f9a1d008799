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
Result<Solution> solve(const Problem& problem, const Grid& grid);

// Puts first in the notes that the grid is larger than the judge's, if it is.
Solution with_note_on_size(const Problem& problem, Size size, Solution solution);

// The most entries that the textbook search could make on a valid grid: cells × layers.
std::int64_t most_entries(const Problem& problem, const Grid& grid);

// That search, step by step. Nothing, if `most_entries` passes `limits::recorded_entries`.
std::optional<Trace> trace(const Problem& problem, const Grid& grid);

}  // namespace gridwave
