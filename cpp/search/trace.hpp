#pragma once

#include <cstdint>
#include <vector>

#include "grid/fields.hpp"
#include "grid/grid.hpp"

namespace gridwave {

// What one step of a search does. `web/engine/trace.ts` explains each, and each array below.
enum class Action : std::uint8_t { Start, Take, Goal, Back, Wall, Drop, Answer, Skip };

// Stands for no entry, no cell and no region.
inline constexpr int none = -1;

// Whole, unless a move is diagonal.
using Cost = double;

// A search as flat arrays, so that any step is an index. It assumes nothing of the order in which
// entries leave, so it describes a stack or a heap as well as a queue.
struct Trace {
  // One for each entry, in the order of joining the frontier.
  std::vector<Cell> cell;
  std::vector<int> layer;
  std::vector<Cost> cost;
  std::vector<int> parent;
  // The step at which it leaves; the count of steps if it never does.
  std::vector<int> left_at;

  // The entries in the order of leaving. Those that never leave follow, in the order they would.
  std::vector<int> order;

  // One for each step. `joined` and `taken` count the entries that have come and gone after it.
  std::vector<std::uint8_t> action;
  std::vector<int> subject;
  std::vector<int> value;
  std::vector<int> joined;
  std::vector<int> taken;

  // The steps at which playback by level rests.
  std::vector<int> levels;

  // What only some families record.
  Fields fields;

  int entries() const { return static_cast<int>(cell.size()); }
  int steps() const { return static_cast<int>(action.size()); }
};

}  // namespace gridwave
