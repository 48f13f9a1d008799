#pragma once

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "problems/problem.hpp"

namespace gridwave {

Result<void> validate_size(const Problem& problem, Size size);

// Checks the size, the tiles and the options. O(cells).
Result<void> validate(const Problem& problem, const Grid& grid);

// Also that it has one of each unique tile. A board that lacks one can be kept, but not searched.
Result<void> validate_whole(const Problem& problem, const Grid& grid);

}  // namespace gridwave
