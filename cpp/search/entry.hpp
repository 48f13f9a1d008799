#pragma once

#include "search/trace.hpp"

namespace gridwave {

// One arrival at a state. A state is a cell and one further number, its layer.
struct Entry {
  Cell cell;
  // What the family counts: the walls broken, the keys held or the region.
  int layer = 0;
  // Of the way here.
  Cost cost = 0;
  int parent = none;
  // Its place in the order of joining, which the frontier gives it.
  int index = none;

  // Where every move costs 1.
  int moves() const { return static_cast<int>(cost); }

  Entry step_to(Cell next, int next_layer, Cost added_cost = 1) const {
    return {.cell = next, .layer = next_layer, .cost = cost + added_cost, .parent = index};
  }
};

}  // namespace gridwave
