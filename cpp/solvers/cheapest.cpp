// A move costs what its cell does, from whichever side. So the first way into a cell is the
// cheapest, and no cell joins twice. Costs are small whole numbers, so no heap is needed either.
#include "solvers/cheapest.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <utility>

namespace gridwave {
namespace {

// A slot holds its price until it joins, and then `joined` plus the direction of the cell before.
constexpr std::uint8_t joined = 16;

// What both searches start from. Each calls `take(slot, cost)` as a cell leaves, and stops if that
// says so.
struct Ground {
  std::uint8_t* slots;
  int count;
  std::array<int, 4> steps;
  Slot start;
  // What the start itself costs.
  int fare;
};

// The deque of a 0-1 search holds two costs and no more: in front, a stack of the cells that were
// reached for free, and behind it, queues of those that were paid for. Each cell joins once, so the
// two fit in one array, growing towards each other.
void search_by_deque(const Ground ground, auto take) {
  const auto waiting = std::make_unique_for_overwrite<Slot[]>(ground.count);
  Slot* const stack_base = &waiting[ground.count - 1];
  Slot* stack = stack_base;
  Slot* front = waiting.get();
  Slot* back = front;
  *back++ = ground.start;
  for (int cost = ground.fare; front != back; ++cost) {
    for (const Slot* const end = back; front != end || stack != stack_base;) {
      const Slot slot = stack != stack_base ? *++stack : *front++;
      if (take(slot, cost)) return;
      // As in `Levels`, each push always writes, and is kept only if it is wanted.
      for (int way = 0; way < 4; ++way) {
        const Slot next = slot + ground.steps[way];
        const std::uint8_t held = ground.slots[next];
        *stack = *back = next;
        stack -= held == 0;
        back += held == 1;
        ground.slots[next] = held < joined ? joined + way : held;
      }
    }
  }
}

// Dial's algorithm: a queue for each cost. What waits is less than 16 dearer than what leaves, so
// sixteen queues serve in turn. Each is a chain through `after`, from a head of its own.
void search_by_buckets(const Ground ground, auto take) {
  constexpr int buckets = joined;
  const auto after = std::make_unique_for_overwrite<Slot[]>(ground.count + buckets);
  const auto head_of = [&](int bucket) { return ground.count + bucket; };
  std::array<Slot, buckets> last{};
  for (int bucket = 0; bucket < buckets; ++bucket) last[bucket] = head_of(bucket);
  int waiting = 0;
  const auto push = [&](Slot slot, unsigned cost) {
    after[std::exchange(last[cost % buckets], slot)] = slot;
    ++waiting;
  };

  push(ground.start, ground.fare);
  for (int cost = ground.fare; waiting > 0; ++cost) {
    const int bucket = cost % buckets;
    for (Slot slot = head_of(bucket); slot != last[bucket]; --waiting) {
      slot = after[slot];
      if (take(slot, cost)) return;
      for (int way = 0; way < 4; ++way) {
        const Slot next = slot + ground.steps[way];
        if (ground.slots[next] >= joined) continue;
        push(next, cost + std::exchange(ground.slots[next], joined + way));
      }
    }
    last[bucket] = head_of(bucket);
  }
}

std::vector<Cell> walk_back(const Padded& padded, const Ground& ground, Slot goal) {
  std::vector<Cell> cells{padded.cell_of(goal)};
  for (Slot slot = goal; slot != ground.start;) {
    slot -= ground.steps[ground.slots[slot] - joined];
    cells.push_back(padded.cell_of(slot));
  }
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace

CheapestPath find_cheapest_path(const Grid& grid, FrontierKind frontier, Wanted wanted) {
  const Padded padded{.size = grid.size};
  std::vector<std::uint8_t> slots = padded.pad(grid.cells, joined, std::identity());
  const Slot start = padded.slot_at(grid.start_or_corner());
  const Slot goal = padded.slot_at(grid.goal_or_corner());
  const Ground ground{.slots = slots.data(),
                      .count = padded.count(),
                      .steps = padded.steps(),
                      .start = start,
                      .fare = std::exchange(slots[start], joined)};
  const bool fills = wanted == Wanted::Fields;
  Sink<std::int32_t> costs(padded, fills, 0);
  CheapestPath path;
  const auto take = [&path, write = costs.writer(), goal, fills](Slot slot, int cost) {
    write(slot, cost);
    if (slot != goal) return false;
    path.total = cost;
    return !fills;
  };
  if (frontier == FrontierKind::Deque) {
    search_by_deque(ground, take);
  } else {
    search_by_buckets(ground, take);
  }
  if (wanted != Wanted::Answer) path.cells = walk_back(padded, ground, goal);
  path.cost = std::move(costs).cells();
  return path;
}

}  // namespace gridwave
