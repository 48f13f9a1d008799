// The deque of a 0-1 search holds two costs and no more: in front, a stack of the cells that were
// reached for free, and behind it, queues of those that were paid for. Kept apart, each is an array
// with one moving end.
//
// A move costs what its cell does, from whichever side. So the first way into a cell is the
// cheapest, and no cell joins twice.
#include "solvers/zero_one.hpp"

#include <algorithm>
#include <memory>

#include "solvers/padded.hpp"

namespace gridwave {
namespace {

// A slot holds its cost until it joins, and then `joined` plus the direction of the cell before.
constexpr std::uint8_t joined = 2;

std::vector<Cell> walk_back(const Padded& padded, const std::vector<std::uint8_t>& slots,
                            Slot start, Slot goal) {
  const auto steps = padded.steps();
  std::vector<Cell> cells{padded.cell_of(goal)};
  for (Slot slot = goal; slot != start;) {
    slot -= steps[slots[slot] - joined];
    cells.push_back(padded.cell_of(slot));
  }
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace

CheapestPath find_zero_one_path(const Grid& grid, Position start, Position goal) {
  const Padded padded{grid.size};
  const auto steps = padded.steps();
  std::vector<std::uint8_t> slots =
      padded.pad(grid.cells, joined, [](std::uint8_t digit) { return digit; });
  std::vector<std::int32_t> costs(padded.count());
  // Each cell joins once, so the two fit in one array, growing towards each other.
  const int room = grid.size.count() + 2;
  const auto waiting = std::make_unique_for_overwrite<Slot[]>(room);
  Slot* const stack_base = &waiting[room - 1];
  Slot* stack = stack_base;
  Slot* front = waiting.get();
  Slot* back = front;

  std::uint8_t* const state = slots.data();
  *back++ = padded.slot_at(start);
  state[*front] = joined;
  for (int cost = grid[start]; front != back; ++cost) {
    for (const Slot* const end = back; front != end || stack != stack_base;) {
      const Slot slot = stack != stack_base ? *++stack : *front++;
      costs[slot] = cost;
      // As in `Levels`, each push always writes, and is kept only if it is wanted.
      for (int way = 0; way < 4; ++way) {
        const Slot next = slot + steps[way];
        const std::uint8_t held = state[next];
        *stack = *back = next;
        stack -= held == 0;
        back += held == 1;
        state[next] = held < joined ? joined + way : held;
      }
    }
  }
  return {.cells = walk_back(padded, slots, padded.slot_at(start), padded.slot_at(goal)),
          .cost = padded.unpad(std::move(costs))};
}

}  // namespace gridwave
