#include "solvers/path.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "solvers/wave.hpp"

namespace gridwave {
namespace {

// A neighbour lies on a shortest path exactly when it is one move nearer to the start.
std::vector<Cell> walk_back(const Padded& padded, const Sink<std::int32_t>& distance, Slot goal) {
  const auto steps = padded.steps();
  std::vector<Cell> cells(distance[goal] + 1);
  Slot slot = goal;
  for (int moves = distance[goal]; moves >= 0; --moves) {
    cells[moves] = padded.cell_of(slot);
    if (moves == 0) break;
    slot += *std::ranges::find(steps, moves - 1, [&](int step) { return distance[slot + step]; });
  }
  return cells;
}

}  // namespace

Path find_path(const PathQuery& query) {
  const Padded padded{.size = query.grid.size};
  Unvisited unvisited = padded.pad<std::uint8_t>(
      query.grid.cells, 0, [open = query.open](std::uint8_t digit) { return digit == open; });
  const bool fills = query.wanted == Wanted::Fields;
  const bool walks_back = query.wanted != Wanted::Answer;
  Sink<std::int32_t> distance(padded, walks_back, unreached);
  const Slot start = padded.slot_at(query.start);
  const Slot goal = padded.slot_at(query.goal);

  Path path;
  const bool goal_is_open = unvisited[goal];
  if (unvisited[start] && (goal_is_open || fills)) {
    const int moves = send_wave(padded, unvisited, {start}, distance.writer(),
                                fills ? std::nullopt : std::optional(goal));
    if (goal_is_open && !unvisited[goal]) path.moves = fills ? distance[goal] : moves;
  }
  if (walks_back) path.cells = walk_back(padded, distance, goal);
  if (fills) path.distance = std::move(distance).cells();
  return path;
}

[[gnu::cold]] int fewest_walls_on_direct_path(const PathQuery& query) {
  const int down = query.goal.row - query.start.row;
  const int right = query.goal.col - query.start.col;
  // For each column of the rectangle between start and goal: the fewest walls to the current row.
  std::vector<int> fewest(std::abs(right) + 1, std::numeric_limits<int>::max());
  fewest[0] = 0;
  for (int row = 0; row <= std::abs(down); ++row) {
    int beside = std::numeric_limits<int>::max();
    for (int col = 0; col <= std::abs(right); ++col) {
      const Position offset{.row = down < 0 ? -row : row, .col = right < 0 ? -col : col};
      const bool wall = query.grid[query.start + offset] != query.open;
      beside = fewest[col] = std::min(beside, fewest[col]) + wall;
    }
  }
  return fewest.back();
}

}  // namespace gridwave
