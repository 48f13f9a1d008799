#include "grid/shapes.hpp"

#include <algorithm>

namespace gridwave::shapes {
namespace {

Grid draw(Size size, auto is_wall) {
  Grid grid{.size = size};
  grid.cells.reserve(size.count());
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) grid.cells.push_back(is_wall(row, col));
  }
  return grid;
}

}  // namespace

Grid open_floor(Size size) {
  return draw(size, [](int, int) { return false; });
}

Grid solid(Size size) {
  return draw(size, [](int, int) { return true; });
}

Grid scatter(Size size, int wall_percent, Random& random) {
  return draw(size, [&](int, int) { return random.chance(wall_percent); });
}

Grid checkerboard(Size size) {
  return draw(size, [](int row, int col) { return (row + col) % 2 == 1; });
}

Grid pillars(Size size) {
  return draw(size, [](int row, int col) { return row % 2 == 1 && col % 2 == 1; });
}

Grid switchbacks(Size size, int thickness) {
  const int pitch = thickness + 1;
  const int last_lane = (size.rows - 1) / pitch * pitch;
  return draw(size, [&](int row, int col) {
    const int gap = row / pitch % 2 == 0 ? size.cols - 1 : 0;
    return row % pitch != 0 && row < last_lane && col != gap;
  });
}

Grid coil(Size size, int thickness) {
  // Down the first column, up the next lane, and then through switchbacks in what is left.
  const int pitch = thickness + 1;
  if (size.cols <= 2 * pitch) return switchbacks(size, thickness);
  const Grid rest = switchbacks({.rows = size.rows, .cols = size.cols - 2 * pitch}, thickness);
  return draw(size, [&](int row, int col) {
    if (col >= 2 * pitch) return rest[{.row = row, .col = col - 2 * pitch}] == 1;
    const int gap = col < pitch ? size.rows - 1 : 0;
    return col % pitch != 0 && row != gap;
  });
}

Grid barriers(Size size, int thickest, Random& random) {
  Grid grid = open_floor(size);
  for (int row = 1; row < size.rows - 1; row += random.between(1, 2)) {
    const int end = std::min(row + random.between(1, thickest), size.rows - 1);
    const int gap = random.chance(60) ? random.below(size.cols) : -1;
    for (; row < end; ++row) {
      for (int col = 0; col < size.cols; ++col) grid[{.row = row, .col = col}] = col != gap;
    }
  }
  return grid;
}

void seal_goal(Grid& grid, int thickness) {
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    const Position at = grid.size.position_of(cell);
    const int moves_to_goal = (grid.size.rows - 1 - at.row) + (grid.size.cols - 1 - at.col);
    if (moves_to_goal >= 1 && moves_to_goal <= thickness) grid.cells[cell] = 1;
  }
}

Grid transposed(const Grid& grid) {
  return draw({.rows = grid.size.cols, .cols = grid.size.rows},
              [&](int row, int col) { return grid[{.row = col, .col = row}]; });
}

}  // namespace gridwave::shapes
