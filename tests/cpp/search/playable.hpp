#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "search/trace.hpp"

namespace gridwave::testing {

inline Action action_at(const Trace& trace, int step) {
  return static_cast<Action>(trace.action[step]);
}

// What would stop the page from playing this trace, right or wrong; empty if nothing.
inline std::string_view flaw_in(const Trace& trace, Size size) {
  const int last = trace.steps() - 1;
  const auto answers = std::ranges::count(trace.action, std::to_underlying(Action::Answer));
  if (answers != 1 || action_at(trace, last) != Action::Answer) return "not one last answer";
  if (!std::ranges::is_sorted(trace.taken) || !std::ranges::is_sorted(trace.joined) ||
      trace.joined[last] != trace.entries()) {
    return "a queue that runs backwards";
  }
  const auto& levels = trace.levels;
  if (levels.front() != 0 || levels.back() != last ||
      std::ranges::adjacent_find(levels, std::greater_equal{}) != levels.end()) {
    return "levels that do not rise from the first step to the last";
  }
  for (int entry = 0; entry < trace.entries(); ++entry) {
    const int parent = trace.parent[entry];
    if (trace.cell[entry] < 0 || trace.cell[entry] >= size.count()) return "a stray cell";
    if (parent >= entry) return "a parent after its child";
    if (parent != none && trace.cost[entry] < trace.cost[parent]) return "a cost that falls";
    if (trace.left_at[trace.order[entry]] < trace.left_at[trace.order[std::max(entry - 1, 0)]]) {
      return "entries out of their order of leaving";
    }
  }
  for (int step = 0; step < last; ++step) {
    const int bound = action_at(trace, step) == Action::Wall ? size.count() : trace.joined[step];
    if (trace.subject[step] < 0 || trace.subject[step] >= bound) return "a stray subject";
    if (trace.taken[step] > trace.joined[step]) return "more taken than joined";
  }
  return "";
}

}  // namespace gridwave::testing
