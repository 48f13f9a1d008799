#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"

namespace gridwave {

// What one step of a search does. `web/engine/recording.ts` explains each, and each array below.
enum class Action : std::uint8_t { Start, Take, Goal, Back, Wall, Drop, Answer };

// Stands for no entry, no cell and no region.
inline constexpr int none = -1;

// A search as flat arrays, so that any step is an index.
struct Recording {
  // One for each entry of the queue, in the order of joining.
  std::vector<Cell> cell;
  std::vector<int> layer;
  std::vector<int> depth;
  std::vector<int> parent;

  // One for each step. After it, the queue is the entries from `taken` up to `joined`.
  std::vector<std::uint8_t> action;
  std::vector<int> subject;
  std::vector<int> value;
  std::vector<int> taken;
  std::vector<int> joined;

  // The steps at which playback by level rests.
  std::vector<int> levels;

  int entries() const { return static_cast<int>(cell.size()); }
  int steps() const { return static_cast<int>(action.size()); }
};

}  // namespace gridwave
