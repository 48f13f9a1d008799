#pragma once

#include "solvers/cheapest.hpp"

namespace gridwave {

// The cheapest path where each move costs what the floor does, and a turn costs more. It is the one
// that the textbook search finds with a heap. O(cells).
CheapestPath find_turning_path(const Grid& grid, const Rules& rules, Wanted wanted);

}  // namespace gridwave
