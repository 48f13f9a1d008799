// The fire and the runner share one clock. In each minute the fire moves first, so a tie loses.
#include "solvers/escape.hpp"

#include <algorithm>

#include "solvers/digits.hpp"
#include "solvers/wave.hpp"

namespace gridwave {
namespace {

// The bits of a slot. Above them is the direction of the move by which the runner came.
constexpr std::uint8_t unburnt = 1;
constexpr std::uint8_t unentered = 2;
constexpr std::uint8_t border = 4;
constexpr int way_shift = 3;
constexpr std::uint8_t open = unburnt | unentered;

void mark_border(const Padded& padded, std::vector<std::uint8_t>& slots) {
  const auto [rows, cols] = padded.size;
  for (int row = 0; row < rows; ++row) {
    for (const int col : {0, cols - 1}) slots[padded.slot_at({.row = row, .col = col})] |= border;
  }
  for (int col = 0; col < cols; ++col) {
    for (const int row : {0, rows - 1}) slots[padded.slot_at({.row = row, .col = col})] |= border;
  }
}

// Returns the first slot of the border that the runner comes to, or `unreached`.
Slot run_away(const Padded& padded, std::uint8_t* slots, std::vector<Slot> sources, Slot start,
              std::int32_t* fire, std::int32_t* distance) {
  const auto steps = padded.steps();
  for (const Slot source : sources) slots[source] &= ~open;
  slots[start] &= ~unentered;
  Levels flames(std::move(sources), steps.size());
  Levels runners({start}, steps.size());
  Slot exit = unreached;
  for (int moves = 0;; ++moves) {
    const auto burning = flames.advance();
    const auto running = runners.advance();
    if (burning.empty() && running.empty()) return exit;
    for (const Slot slot : burning) {
      fire[slot] = moves;
      for (const int step : steps) {
        const std::uint8_t held = slots[slot + step];
        flames.push_if(held & unburnt, slot + step);
        slots[slot + step] = held & ~open;
      }
    }
    for (const Slot slot : running) {
      distance[slot] = moves;
      if ((slots[slot] & border) && exit == unreached) exit = slot;
    }
    if (exit != unreached) continue;
    for (const Slot slot : running) {
      for (int way = 0; way < 4; ++way) {
        const Slot next = slot + steps[way];
        const std::uint8_t held = slots[next];
        const bool enters = held & unentered;
        runners.push_if(enters, next);
        slots[next] = held + enters * ((way << way_shift) - unentered);
      }
    }
  }
}

}  // namespace

Escape find_escape(const Grid& grid, const Rules& rules) {
  const Padded padded{grid.size};
  std::vector<std::uint8_t> slots = padded.pad<std::uint8_t>(
      grid.cells, 0, [wall = rules.wall()](std::uint8_t tile) { return tile == wall ? 0 : open; });
  mark_border(padded, slots);
  std::vector<std::int32_t> fire(padded.count(), unreached);
  std::vector<std::int32_t> distance(padded.count(), unreached);
  const Slot start = padded.slot_of(find_digit(grid, rules.start()));
  Slot slot = run_away(padded, slots.data(), padded.slots_of(cells_holding(grid, rules.source())),
                       start, fire.data(), distance.data());

  std::vector<Cell> cells(slot == unreached ? 0 : distance[slot] + 1);
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    *cell = padded.cell_of(slot);
    slot -= padded.steps()[slots[slot] >> way_shift];
  }
  return {.cells = std::move(cells),
          .fire = padded.unpad(std::move(fire)),
          .distance = padded.unpad(std::move(distance))};
}

std::vector<Cell> find_ties(Size size, std::span<const std::int32_t> fire,
                            std::span<const std::int32_t> distance) {
  std::vector<Cell> ties;
  for (int row = 0; row < size.rows; ++row) {
    // Past an edge, a cell stands in for its own neighbour, so that the one branch is a rare one.
    const int up = row > 0 ? size.cols : 0;
    const int down = row + 1 < size.rows ? size.cols : 0;
    for (int col = 0, cell = row * size.cols; col < size.cols; ++col, ++cell) {
      const int before = fire[cell] - 1;
      const int ways_in = (distance[cell - up] == before) + (distance[cell + down] == before) +
                          (distance[cell - (col > 0)] == before) +
                          (distance[cell + (col + 1 < size.cols)] == before);
      const bool only_burns = (before >= 0) & (distance[cell] == unreached);
      if (ways_in * only_burns > 0) ties.push_back(cell);
    }
  }
  return ties;
}

}  // namespace gridwave
