#pragma once

#include "grid/grid.hpp"
#include "problems/problem.hpp"

// A right program may rely on whatever its judge promises, so it is tried on nothing else.
namespace gridwave {

// The nearest size that the judge allows.
Size fit(const Problem& problem, Size size);

// The largest budget of breaks that the judge gives with a grid of this size.
int most_breaks(const Problem& problem, Size size);

bool is_all_walls(const Problem& problem, const Grid& grid);

// Whether the start and the goal are plain floor; and making them so.
bool has_open_ends(const Problem& problem, const Grid& grid);
void open_ends(const Problem& problem, Grid& grid);

// Whether the judge could give this input: by the problem's `Constraints`, and by its family's
// `Inputs::allows`. The ends are the corners, unless the input marks them.
bool within_constraints(const Problem& problem, const Grid& grid);

}  // namespace gridwave
