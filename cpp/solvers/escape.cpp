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

using Writer = Sink<std::int32_t>::Writer;

struct Exit {
  Slot slot;
  int moves = unreached;
};

// The first slot of the border that the runner comes to. The fire burns on only if it is written.
[[gnu::flatten, gnu::noinline]] Exit run_away(const Padded& padded, std::uint8_t* slots,
                                              const std::vector<Slot>& sources, Slot start,
                                              Writer fire, Writer distance) {
  const auto steps = padded.steps();
  for (const Slot source : sources) slots[source] &= ~open;
  slots[start] &= ~unentered;
  Levels flames(sources, steps.size());
  Levels runners({start}, steps.size());
  Exit exit{};
  for (int moves = 0;; ++moves) {
    const auto burning = flames.advance();
    const auto running = runners.advance();
    if (running.empty() && (burning.empty() || !fire.slots)) return exit;
    flames.for_each([&](Slot slot, auto is_steady) {
      fire(slot, moves);
      for (const int step : steps) {
        const std::uint8_t held = slots[slot + step];
        if (is_steady && !(held & unburnt)) continue;
        flames.push_if(held & unburnt, slot + step);
        slots[slot + step] = held & ~open;
      }
    });
    for (const Slot slot : running) {
      distance(slot, moves);
      if ((slots[slot] & border) && exit.moves == unreached) exit = {.slot = slot, .moves = moves};
    }
    if (exit.moves != unreached) continue;
    runners.for_each([&](Slot slot, auto is_steady) {
      for (int way = 0; way < 4; ++way) {
        const Slot next = slot + steps[way];
        const std::uint8_t held = slots[next];
        const bool enters = held & unentered;
        if (is_steady && !enters) continue;
        runners.push_if(enters, next);
        slots[next] = held + enters * ((way << way_shift) - unentered);
      }
    });
  }
}

}  // namespace

Escape find_escape(const Grid& grid, const Rules& rules, Wanted wanted) {
  const Padded padded{.size = grid.size};
  std::vector<std::uint8_t> slots = padded.pad<std::uint8_t>(
      grid.cells, 0, [wall = rules.wall()](std::uint8_t tile) { return tile == wall ? 0 : open; });
  mark_border(padded, slots);
  Sink<std::int32_t> fire(padded, wanted == Wanted::Fields, unreached);
  Sink<std::int32_t> distance(padded, wanted == Wanted::Fields, unreached);
  const Slot start = padded.slot_of(find_digit(grid, rules.start()));
  auto [slot, moves] = run_away(padded, slots.data(), slots_holding(grid, rules.source()), start,
                                fire.writer(), distance.writer());

  std::vector<Cell> cells(wanted == Wanted::Answer ? 0 : moves + 1);
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    *cell = padded.cell_of(slot);
    slot -= padded.steps()[slots[slot] >> way_shift];
  }
  return {.moves = moves,
          .cells = std::move(cells),
          .fire = std::move(fire).cells(),
          .distance = std::move(distance).cells()};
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
