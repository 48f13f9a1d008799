#include "grid/patterns.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace gridwave::patterns {
namespace {

Grid filled(Size size, std::uint8_t digit) {
  return {.size = size, .cells = std::vector<std::uint8_t>(size.count(), digit)};
}

// Rooms lie on even rows and columns. A walk digs into rooms that it has not seen, and backs up
// when there are none.
Grid odd_maze(Size size, Random& random) {
  Grid grid = filled(size, wall);
  grid.cells[0] = open;
  std::vector<Position> walk{Position{}};
  while (!walk.empty()) {
    const Position room = walk.back();
    std::array steps = directions;
    random.shuffle(steps);
    const auto way = std::ranges::find_if(steps, [&](Position step) {
      return size.contains(room + step + step) && grid[room + step + step] == wall;
    });
    if (way != steps.end()) {
      grid[room + *way] = grid[room + *way + *way] = open;
      walk.push_back(room + *way + *way);
    } else {
      // A few spare doors make loops, so that there is a shortest path to choose.
      if (random.chance(8) && size.contains(room + steps[0])) grid[room + steps[0]] = open;
      walk.pop_back();
    }
  }
  return grid;
}

// The line of an odd maze that a line of the grid shows. An even side shows one line of walls
// twice, which keeps a room in every corner.
int line_of_maze(int line, int side) {
  const int doubled = std::min((side / 2 - 1) | 1, side - 2);
  return side % 2 == 0 && line > doubled ? line - 1 : line;
}

// Each cell joins the majority of the nine around it. Past the edge, the edge repeats.
Grid smoothed(const Grid& grid) {
  const auto [rows, cols] = grid.size;
  Grid next = grid;
  for (int row = 0; row < rows; ++row) {
    const auto walls_in = [&](int col) {
      return grid[{.row = std::max(row - 1, 0), .col = col}] + grid[{.row = row, .col = col}] +
             grid[{.row = std::min(row + 1, rows - 1), .col = col}];
    };
    int left = walls_in(0);
    int middle = left;
    for (int col = 0; col < cols; ++col) {
      const int right = walls_in(std::min(col + 1, cols - 1));
      next[{.row = row, .col = col}] = left + middle + right >= 5 ? wall : open;
      left = std::exchange(middle, right);
    }
  }
  return next;
}

// The lines on which streets run: both edges, and between them at uneven gaps.
std::vector<int> streets(int side, Random& random) {
  const int widest = side < 20 ? 4 : 6;
  std::vector<int> lines{0};
  while (side - 1 - lines.back() > widest + 1) {
    const int room = side - 1 - lines.back() - 3;
    lines.push_back(lines.back() + random.between(3, std::min(widest, room)));
  }
  lines.push_back(side - 1);
  return lines;
}

// Walls from `first` up to, not including, the row and the column of `end`.
void build(Grid& grid, Position first, Position end) {
  for (int row = first.row; row < end.row; ++row) {
    for (int col = first.col; col < end.col; ++col) grid[{.row = row, .col = col}] = wall;
  }
}

}  // namespace

Grid scatter(Size size, int percent_walls, Random& random) {
  Grid grid = filled(size, open);
  for (std::uint8_t& cell : grid.cells) cell = random.chance(percent_walls) ? wall : open;
  return grid;
}

Grid maze(Size size, Random& random) {
  const Grid odd = odd_maze({.rows = (size.rows - 1) | 1, .cols = (size.cols - 1) | 1}, random);
  Grid grid = filled(size, wall);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      grid[{.row = row, .col = col}] =
          odd[{.row = line_of_maze(row, size.rows), .col = line_of_maze(col, size.cols)}];
    }
  }
  return grid;
}

Grid caves(Size size, int percent_rock, Random& random) {
  // Exactly as much rock in each draw: on a small grid, luck alone would fill it or empty it.
  Grid grid = filled(size, open);
  std::fill_n(grid.cells.begin(), size.count() * percent_rock / 100, wall);
  random.shuffle(grid.cells);
  const int rounds = std::min(size.rows, size.cols) < 16 ? 2 : 4;
  for (int round = 0; round < rounds; ++round) grid = smoothed(grid);
  return grid;
}

Grid blocks(Size size, Random& random) {
  Grid grid = filled(size, open);
  const std::vector<int> rows = streets(size.rows, random);
  const std::vector<int> cols = streets(size.cols, random);
  for (std::size_t down = 1; down < rows.size(); ++down) {
    for (std::size_t across = 1; across < cols.size(); ++across) {
      const bool is_park = random.chance(12);
      if (is_park) continue;
      // A block that spreads over a street closes it, and forces a detour.
      const Position first{.row = rows[down - 1] + 1, .col = cols[across - 1] + 1};
      const Position end{.row = rows[down], .col = cols[across]};
      build(grid, first + Position{.row = random.chance(22) ? -1 : 0}, end);
      build(grid, first, end + Position{.col = random.chance(22) ? 1 : 0});
    }
  }
  return grid;
}

// Random heights at the corners of a coarse lattice, and straight slopes between them.
Grid hills(Size size, int levels, Random& random) {
  const int pitch = std::clamp(std::max(size.rows, size.cols) / 6, 3, 24);
  const Size coarse{.rows = size.rows / pitch + 2, .cols = size.cols / pitch + 2};
  std::vector<int> corners(coarse.count());
  // Slopes draw every height towards the middle, so the corners reach past both ends.
  for (int& corner : corners) corner = random.between(-25, 125);

  Grid grid = filled(size, 0);
  for (Cell cell = 0; cell < size.count(); ++cell) {
    const auto [row, col] = size.position_of(cell);
    const auto along_row = [&](int lattice_row) {
      const Cell left = coarse.cell_at({.row = lattice_row, .col = col / pitch});
      return corners[left] * (pitch - col % pitch) + corners[left + 1] * (col % pitch);
    };
    const int height =
        along_row(row / pitch) * (pitch - row % pitch) + along_row(row / pitch + 1) * (row % pitch);
    grid.cells[cell] = std::clamp(height * levels / (100 * pitch * pitch), 0, levels - 1);
  }
  return grid;
}

}  // namespace gridwave::patterns
