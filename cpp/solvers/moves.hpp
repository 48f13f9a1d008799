#pragma once

#include "grid/rules.hpp"
#include "solvers/layered.hpp"

namespace gridwave {

// A shortest path by the rules' moves and at most `budget` of their jumps. A layer is a count of
// jumps made. There are at most eight moves, or four and eight jumps, and none is longer than a
// knight's.
LayeredPath find_jumping_path(const Grid& grid, const Rules& rules, int budget, Wanted wanted);

}  // namespace gridwave
