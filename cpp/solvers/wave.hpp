#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "solvers/padded.hpp"

namespace gridwave {

// The queue of a breadth-first search, a level at a time. It holds two levels and no more, so it
// stays in the processor's nearest cache.
class Levels {
 public:
  // `fan_out` is the most pushes that one entry can make.
  Levels(std::vector<Slot> sources, int fan_out)
      : fan_out_(fan_out), next_(std::move(sources)), end_(next_.data() + next_.size()) {}

  // The entries pushed since the last call. The search is over when there are none.
  std::span<const Slot> advance() {
    const std::size_t count = end_ - next_.data();
    std::swap(current_, next_);
    if (next_.size() < count * fan_out_) next_ = std::vector<Slot>(2 * count * fan_out_ + 64);
    end_ = next_.data();
    return {current_.data(), count};
  }

  // Always writes, and keeps the entry only if it is wanted. Among scattered walls a processor
  // cannot predict an `if` here, and a wrong guess costs more than the rest of the visit.
  void push_if(bool wanted, Slot slot) {
    *end_ = slot;
    end_ += wanted;
  }

  int count_pushed() const { return static_cast<int>(end_ - next_.data()); }

 private:
  int fan_out_;
  std::vector<Slot> current_;
  std::vector<Slot> next_;
  Slot* end_;
};

// One for each slot of a padded grid: whether a search may still enter it.
using Unvisited = std::vector<std::uint8_t>;

// Calls `visit(slot, moves)` for the sources and for each unvisited slot that they reach, nearest
// first, and marks them visited. It ends early, with the level of `goal`, if there is one. Gives
// the moves of the last level. O(slots reached).
template <class Visit>
int send_wave(const Padded& padded, Unvisited& unvisited, std::vector<Slot> sources, Visit visit,
              std::optional<Slot> goal = {}) {
  const auto steps = padded.steps();
  std::uint8_t* const may_enter = unvisited.data();
  for (const Slot source : sources) may_enter[source] = 0;
  Levels levels(std::move(sources), steps.size());
  for (int moves = 0;; ++moves) {
    const auto level = levels.advance();
    if (level.empty()) return moves - 1;
    const bool is_last = goal && !may_enter[*goal];
    for (const Slot slot : level) {
      visit(slot, moves);
      for (const int step : steps) {
        levels.push_if(std::exchange(may_enter[slot + step], 0), slot + step);
      }
    }
    if (is_last) return moves;
  }
}

}  // namespace gridwave
