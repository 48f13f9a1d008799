#pragma once

#include "grid/grid.hpp"
#include "grid/random.hpp"
#include "problems/problem.hpp"

namespace gridwave::judge {

// The nearest size that the judge allows.
Size fit(const Problem& problem, Size size);

// Turns a shape of 0 (open) and 1 (wall), of a size that fits, into an input that the judge could
// give. A path runs from corner to corner, and a town gets a building.
Puzzle pose(const Problem& problem, Grid shape, int breaks, Random& random);

// Opens cells at random until there is a path.
void carve_path(const Problem& problem, Puzzle& puzzle, Random& random);

}  // namespace gridwave::judge
