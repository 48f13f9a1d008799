#pragma once

#include "grid/grid.hpp"
#include "grid/random.hpp"

// Grids of 0 (open) and 1 (wall), each built to upset some kind of wrong solution.
namespace gridwave::shapes {

Grid open_floor(Size size);
Grid solid(Size size);
Grid scatter(Size size, int wall_percent, Random& random);

// As many regions as there can be, touching at their corners.
Grid checkerboard(Size size);

// Lone walls, each with the same region on all four sides.
Grid pillars(Size size);

// One long corridor that runs right, left, right…, between walls of this thickness.
Grid switchbacks(Size size, int thickness);

// A corridor that has to go both up and left on its way from corner to corner.
Grid coil(Size size, int thickness);

// Walls right across the grid, each from one cell thick to `thickest`, some with a gap.
Grid barriers(Size size, int thickest, Random& random);

// Walls in the bottom right corner, so that a path must save this many breaks for the end.
void seal_goal(Grid& grid, int thickness);

Grid transposed(const Grid& grid);

}  // namespace gridwave::shapes
