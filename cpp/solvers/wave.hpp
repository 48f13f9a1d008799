#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solvers/padded.hpp"

namespace gridwave {

// The queue of a breadth-first search, a level at a time. It holds two levels and no more, so it
// stays in the processor's nearest cache.
class Frontier {
 public:
  // `fan_out` is the most pushes that one entry can make.
  Frontier(Slot source, int fan_out)
      : fan_out_(fan_out), next_(1, source), end_(next_.data() + 1) {}

  // The entries pushed since the last call. The search is over when there are none.
  std::span<const Slot> advance() {
    const std::size_t count = end_ - next_.data();
    std::swap(current_, next_);
    if (next_.size() < count * fan_out_) next_ = std::vector<Slot>(2 * count * fan_out_);
    end_ = next_.data();
    return {current_.data(), count};
  }

  // Always writes, and keeps the entry only if it is wanted. Among scattered walls a processor
  // cannot predict an `if` here, and a wrong guess costs more than the rest of the visit.
  void push_if(bool wanted, Slot slot) {
    *end_ = slot;
    end_ += wanted;
  }

 private:
  int fan_out_;
  std::vector<Slot> current_;
  std::vector<Slot> next_;
  Slot* end_;
};

// One for each slot of a padded grid: whether a search may still enter it.
using Unvisited = std::vector<std::uint8_t>;

// Calls `visit(slot, moves)` for the source and for each unvisited slot that it can reach, nearest
// first, and marks them visited. O(slots reached).
template <class Visit>
void spread(const Padded& padded, Unvisited& unvisited, Slot source, Visit visit) {
  const auto steps = padded.steps();
  std::uint8_t* const may_enter = unvisited.data();
  may_enter[source] = 0;
  Frontier frontier(source, steps.size());
  for (int moves = 0;; ++moves) {
    const auto level = frontier.advance();
    if (level.empty()) return;
    for (const Slot slot : level) {
      visit(slot, moves);
      for (const int step : steps) {
        frontier.push_if(std::exchange(may_enter[slot + step], 0), slot + step);
      }
    }
  }
}

}  // namespace gridwave
