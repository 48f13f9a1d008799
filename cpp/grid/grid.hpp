#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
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
inline constexpr std::string_view direction_letters = "UDLR";

struct Size {
  int rows = 0;
  int cols = 0;

  constexpr int count() const { return rows * cols; }
  constexpr bool contains(Position at) const {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
  }
  constexpr bool is_on_border(Position at) const {
    return at.row == 0 || at.row == rows - 1 || at.col == 0 || at.col == cols - 1;
  }
  constexpr Cell cell_at(Position at) const { return at.row * cols + at.col; }
  constexpr Position position_of(Cell cell) const {
    return {.row = cell / cols, .col = cell % cols};
  }
  constexpr bool operator==(const Size&) const = default;
};

// For a board that leaves the choice open.
enum class Algorithm : std::uint8_t { Bfs, Dfs, Dijkstra, AStar, Greedy };
inline constexpr auto algorithm_names =
    std::to_array<std::string_view>({"bfs", "dfs", "dijkstra", "astar", "greedy"});

// One input to a problem. What is absent takes the problem's default.
struct Grid {
  Size size;
  // Row by row, each cell holding the index of its tile.
  std::vector<std::uint8_t> cells;
  // The budget: of walls to break, or of jumps.
  std::optional<int> breaks;
  std::optional<Position> start;
  std::optional<Position> goal;
  std::optional<Algorithm> algorithm;
  std::optional<bool> diagonal;

  std::uint8_t operator[](Position at) const { return cells[size.cell_at(at)]; }
  std::uint8_t& operator[](Position at) { return cells[size.cell_at(at)]; }
  Position start_or_corner() const { return start.value_or(Position{}); }
  Position goal_or_corner() const {
    return goal.value_or(Position{.row = size.rows - 1, .col = size.cols - 1});
  }
  bool operator==(const Grid&) const = default;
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
