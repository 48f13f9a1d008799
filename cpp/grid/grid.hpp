#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace gridwave {

// A cell's index: row * cols + col.
using Cell = std::int32_t;

// Always built with its fields named, so that a row cannot pass for a column.
struct Position {
  int row = 0;
  int col = 0;

  constexpr Position operator+(Position step) const {
    return {.row = row + step.row, .col = col + step.col};
  }
  constexpr bool operator==(const Position&) const = default;
};

// Up, down, left, right: the order in which a search tries neighbours, and in which ties fall.
inline constexpr std::array<Position, 4> directions{
    {{.row = -1, .col = 0}, {.row = 1, .col = 0}, {.row = 0, .col = -1}, {.row = 0, .col = 1}}};

struct Size {
  int rows = 0;
  int cols = 0;

  constexpr int count() const { return rows * cols; }
  constexpr bool contains(Position at) const {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
  }
  constexpr Cell cell_at(Position at) const { return at.row * cols + at.col; }
  constexpr Position position_of(Cell cell) const {
    return {.row = cell / cols, .col = cell % cols};
  }
  constexpr bool operator==(const Size&) const = default;
};

// Row by row, each cell holding its problem's own digit.
struct Grid {
  Size size;
  std::vector<std::uint8_t> cells;

  std::uint8_t operator[](Position at) const { return cells[size.cell_at(at)]; }
  std::uint8_t& operator[](Position at) { return cells[size.cell_at(at)]; }
  bool operator==(const Grid&) const = default;
};

// The digits of a grid for the house solver.
inline constexpr std::uint8_t land = 0;
inline constexpr std::uint8_t building = 1;
inline constexpr std::uint8_t obstacle = 2;

// One input to a problem. What is absent takes the problem's default.
struct Puzzle {
  Grid grid;
  std::optional<int> breaks;
  std::optional<Position> start;
  std::optional<Position> goal;

  Position start_or_corner() const { return start.value_or(Position{}); }
  Position goal_or_corner() const {
    return goal.value_or(Position{.row = grid.size.rows - 1, .col = grid.size.cols - 1});
  }
  bool operator==(const Puzzle&) const = default;
};

// Calls `visit(neighbour)` for each cell beside `cell`, in the order of `directions`.
template <class Visit>
void for_each_neighbour(Size size, Cell cell, Visit visit) {
  const Position at = size.position_of(cell);
  for (const Position step : directions) {
    if (size.contains(at + step)) visit(size.cell_at(at + step));
  }
}

}  // namespace gridwave
