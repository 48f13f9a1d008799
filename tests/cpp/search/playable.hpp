#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "search/recording.hpp"

namespace gridwave::testing {

inline Action action_at(const Recording& recording, int step) {
  return static_cast<Action>(recording.action[step]);
}

// What would stop the page from playing this recording, right or wrong; empty if nothing.
inline std::string_view flaw_in(const Recording& recording, Size size) {
  const int last = recording.steps() - 1;
  const auto answers = std::ranges::count(recording.action, std::to_underlying(Action::Answer));
  if (answers != 1 || action_at(recording, last) != Action::Answer) return "not one last answer";
  if (!std::ranges::is_sorted(recording.taken) || !std::ranges::is_sorted(recording.joined) ||
      recording.joined[last] != recording.entries()) {
    return "a queue that runs backwards";
  }
  const auto& levels = recording.levels;
  if (levels.front() != 0 || levels.back() != last ||
      std::ranges::adjacent_find(levels, std::greater_equal{}) != levels.end()) {
    return "levels that do not rise from the first step to the last";
  }
  for (int entry = 0; entry < recording.entries(); ++entry) {
    const int parent = recording.parent[entry];
    if (recording.cell[entry] < 0 || recording.cell[entry] >= size.count()) return "a stray cell";
    if (parent >= entry) return "a parent after its child";
    if (recording.depth[entry] != (parent == none ? 0 : recording.depth[parent] + 1)) {
      return "a depth that does not follow its parent's";
    }
  }
  for (int step = 0; step < last; ++step) {
    const int bound =
        action_at(recording, step) == Action::Wall ? size.count() : recording.joined[step];
    if (recording.subject[step] < 0 || recording.subject[step] >= bound) return "a stray subject";
    if (recording.taken[step] > recording.joined[step]) return "more taken than joined";
  }
  return "";
}

}  // namespace gridwave::testing
