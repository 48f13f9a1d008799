#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "solvers/unreached.hpp"

namespace gridwave {

struct State {
  Cell cell;
  int layer;
};

struct LayeredPath {
  // From start to goal, each with its layer; empty if there is no path.
  std::vector<Cell> cells;
  std::vector<std::int32_t> layers;
  // For each cell, the fewest moves in any layer, or `unreached`.
  std::vector<std::int32_t> distance;
};

// The textbook search, less its trace, for rules that have no faster trick. `expand(state, reach)`
// calls `reach` with each state that is one move on. Time and memory: cells × layers.
template <class IsGoal, class Expand>
LayeredPath find_layered_path(int cells, int layers, State start, IsGoal is_goal, Expand expand) {
  const auto index_of = [cells](State state) { return state.layer * cells + state.cell; };
  const auto state_at = [cells](int index) {
    return State{.cell = index % cells, .layer = index / cells};
  };
  LayeredPath path{.distance = std::vector<std::int32_t>(cells, unreached)};
  std::vector<std::int32_t> parent(static_cast<std::size_t>(cells) * layers, unreached);
  std::vector<std::int32_t> level{index_of(start)};
  std::vector<std::int32_t> next;
  parent[level.front()] = level.front();

  int goal = unreached;
  for (int moves = 0; !level.empty(); ++moves, level.swap(next), next.clear()) {
    for (const int index : level) {
      const State state = state_at(index);
      if (path.distance[state.cell] == unreached) path.distance[state.cell] = moves;
      if (goal == unreached && is_goal(state)) goal = index;
      expand(state, [&](State reached) {
        if (parent[index_of(reached)] != unreached) return;
        parent[index_of(reached)] = index;
        next.push_back(index_of(reached));
      });
    }
  }

  for (int index = goal; index != unreached;
       index = parent[index] == index ? unreached : parent[index]) {
    path.cells.push_back(state_at(index).cell);
    path.layers.push_back(state_at(index).layer);
  }
  std::ranges::reverse(path.cells);
  std::ranges::reverse(path.layers);
  return path;
}

}  // namespace gridwave
