#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "grid/random.hpp"
#include "problems/solve.hpp"
#include "solvers/unreached.hpp"

namespace gridwave::solver_tests {

// Rows of digits with `/` between them.
inline Grid grid_of(std::string_view rows) {
  Grid grid{.size = {.rows = static_cast<int>(std::ranges::count(rows, '/')) + 1}};
  for (const char digit : rows) {
    if (digit != '/') grid.cells.push_back(digit - '0');
  }
  grid.size.cols = static_cast<int>(grid.cells.size()) / grid.size.rows;
  return grid;
}

inline std::string text_of(const Grid& grid) {
  std::string text;
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    if (cell > 0 && cell % grid.size.cols == 0) text += '/';
    text += static_cast<char>('0' + grid.cells[cell]);
  }
  return text;
}

inline Grid filled(Size size, std::uint8_t digit) {
  return {.size = size, .cells = std::vector<std::uint8_t>(size.count(), digit)};
}

// Every grid of every shape with up to `most_cells` cells.
void for_each_tiny_grid(int most_cells, int digits, auto visit) {
  for (int rows = 1; rows <= most_cells; ++rows) {
    for (int cols = 1; rows * cols <= most_cells; ++cols) {
      Grid grid = filled({.rows = rows, .cols = cols}, 0);
      for (bool more = true; more;) {
        visit(grid);
        more = std::ranges::any_of(grid.cells, [&](std::uint8_t& digit) {
          digit = (digit + 1) % digits;
          return digit != 0;
        });
      }
    }
  }
}

// 0 and `wall`, with up to `most_percent` of walls.
inline Grid random_grid(Random& random, Size most, int most_percent, std::uint8_t wall = 1) {
  Grid grid =
      filled({.rows = random.between(1, most.rows), .cols = random.between(1, most.cols)}, 0);
  const int percent = random.between(0, most_percent);
  for (std::uint8_t& digit : grid.cells) digit = random.chance(percent) ? wall : 0;
  return grid;
}

inline Position random_position(Random& random, Size size) {
  return size.position_of(random.below(size.count()));
}

// A transposition, or else a mirror from left to right. Together they make every symmetry.
struct Turn {
  Size size;
  bool transpose;

  Size turned() const { return transpose ? Size{.rows = size.cols, .cols = size.rows} : size; }
  Position operator()(Position at) const {
    if (transpose) return {.row = at.col, .col = at.row};
    return {.row = at.row, .col = size.cols - 1 - at.col};
  }
  template <class Value>
  std::vector<Value> operator()(std::vector<Value> cells) const {
    const std::vector<Value> before = cells;
    for (Cell cell = 0; cell < std::ssize(cells); ++cell) {
      cells[turned().cell_at((*this)(size.position_of(cell)))] = before[cell];
    }
    return cells;
  }
  Grid operator()(const Grid& grid) const {
    return {.size = turned(), .cells = (*this)(grid.cells)};
  }
};

// The textbook search, over cells that hold 0, from a cell that may hold anything. A cell that
// holds something else gets its distance, but is not passed through.
inline std::vector<int> moves_from(const Grid& grid, Cell source) {
  std::vector<int> moves(grid.size.count(), unreached);
  std::vector<Cell> queue{source};
  moves[source] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell cell = queue[head];
    for_each_neighbour(grid.size, cell, [&](Cell next) {
      if (moves[next] != unreached) return;
      moves[next] = moves[cell] + 1;
      if (grid.cells[next] == 0) queue.push_back(next);
    });
  }
  return moves;
}

inline Result<Solution> solve_as(std::string_view id, const Grid& grid) {
  return solve(*find_problem(id).value(), grid);
}

inline bool has_note(const Solution& solution, std::string_view reason) {
  return std::ranges::contains(solution.notes, reason, &Message::reason);
}

}  // namespace gridwave::solver_tests
