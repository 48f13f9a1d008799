#pragma once

#include "grid/rules.hpp"
#include "solvers/layered.hpp"

namespace gridwave {

// The fewest slides from the start's tile to a stop on the goal's. The path and the distances hold
// only the cells where a slide stops. O(cells).
LayeredPath find_sliding_path(const Grid& grid, const Rules& rules, Wanted wanted = Wanted::Fields);

}  // namespace gridwave
