#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "solvers/padded.hpp"

namespace gridwave {

// The queue of a breadth-first search, a level at a time. It holds two levels and no more, so it
// stays in the processor's nearest cache. A search that uses it is marked `flatten` and `noinline`:
// as one function, and no more than that, it keeps the queue's state in registers.
class Levels {
 public:
  // `fan_out` is the most pushes that one entry can make.
  Levels(const std::vector<Slot>& sources, int fan_out)
      : fan_out_(fan_out),
        next_room_(static_cast<int>(sources.size())),
        next_(std::make_unique_for_overwrite<Slot[]>(next_room_)),
        end_(std::ranges::copy(sources, next_.get()).out) {}

  // The entries pushed since the last call. The search is over when there are none.
  std::span<const Slot> advance() {
    const int count = count_pushed();
    const int growth = count - std::exchange(count_, count);
    steady_for_ = (steady_for_ + 1) * (growth == std::exchange(growth_, growth));
    std::swap(current_, next_);
    std::swap(current_room_, next_room_);
    if (next_room_ < count * fan_out_) {
      next_room_ = count * fan_out_ * 3 / 2 + 64;
      next_ = std::make_unique_for_overwrite<Slot[]>(next_room_);
    }
    end_ = next_.get();
    return {current_.get(), current_.get() + count};
  }

  // Calls `visit(slot, is_steady)` for each entry of that level. A wave whose size has changed
  // evenly for some time is on open ground or in a corridor. There a processor predicts every
  // branch, so it is twice as quick to skip a neighbour that has nothing new as to call `push_if`.
  template <class Visit>
  void for_each(Visit visit) {
    const std::span level(current_.get(), count_);
    if (steady_for_ >= 6) {
      for (const Slot slot : level) visit(slot, std::true_type());
    } else {
      for (const Slot slot : level) visit(slot, std::false_type());
    }
  }

  // Always writes, and keeps the entry only if it is wanted. Among scattered walls a processor
  // cannot predict an `if` here, and a wrong guess costs more than the rest of the visit.
  void push_if(bool wanted, Slot slot) {
    *end_ = slot;
    end_ += wanted;
  }

  int count_pushed() const { return static_cast<int>(end_ - next_.get()); }

 private:
  int fan_out_;
  int count_ = 0;
  int growth_ = 0;
  int steady_for_ = 0;
  int current_room_ = 0;
  int next_room_;
  std::unique_ptr<Slot[]> current_;
  std::unique_ptr<Slot[]> next_;
  Slot* end_;
};

// One for each slot of a padded grid: whether a search may still enter it.
using Unvisited = std::vector<std::uint8_t>;

// Calls `visit(slot, moves)` for the sources and for each unvisited slot that they reach, nearest
// first, and marks them visited. It ends early, with the level of `goal`, if there is one. Gives
// the moves of the last level. O(slots reached).
template <class Visit>
[[gnu::flatten, gnu::noinline]] int send_wave(const Padded& padded, Unvisited& unvisited,
                                              const std::vector<Slot>& sources, Visit visit,
                                              std::optional<Slot> goal = {}) {
  const auto steps = padded.steps();
  std::uint8_t* const may_enter = unvisited.data();
  for (const Slot source : sources) may_enter[source] = 0;
  Levels levels(sources, steps.size());
  for (int moves = 0;; ++moves) {
    if (levels.advance().empty()) return moves - 1;
    const bool is_last = goal && !may_enter[*goal];
    levels.for_each([&](Slot slot, auto is_steady) {
      visit(slot, moves);
      for (const int step : steps) {
        const bool is_new = may_enter[slot + step];
        if (is_steady && !is_new) continue;
        may_enter[slot + step] = 0;
        levels.push_if(is_new, slot + step);
      }
    });
    if (is_last) return moves;
  }
}

}  // namespace gridwave
