#pragma once

#include "grid/grid.hpp"
#include "problems/problem.hpp"

// A right program may rely on whatever its judge promises, so it is tried on nothing else.
namespace gridwave {

// The largest budget of breaks that the judge gives with a grid of this size.
int most_breaks(const Problem& problem, Size size);

bool has_path(const Problem& problem, const Puzzle& puzzle);

// Whether the judge could give this input. Beside the problem's `Promises`: a path's two ends are
// open, and are the corners unless the input marks them; and a town has a building.
bool keeps_promises(const Problem& problem, const Puzzle& puzzle);

// Opens the two ends of a path, and brings its budget into the judge's range.
void mend(const Problem& problem, Puzzle& puzzle);

}  // namespace gridwave
