// A breadth-first search whose state is a cell and a layer: the jumps made, or the keys held.
//
// A state that joins the queue after a better one of the same cell, with fewer jumps or more keys,
// can do nothing that the better one will not do first. So it may be left out. What remains leaves
// the queue in the textbook's order, and the path is the textbook's.
#pragma once

#include <bit>
#include <cstdint>
#include <deque>
#include <vector>

#include "solvers/sink.hpp"
#include "solvers/unreached.hpp"
#include "solvers/wave.hpp"

namespace gridwave {

struct LayeredPath {
  int moves = unreached;
  // From start to goal, each with its layer; empty if there is no path.
  std::vector<Cell> cells;
  std::vector<std::int32_t> layers;
  // For each cell, the fewest moves in any layer, or `unreached`.
  std::vector<std::int32_t> distance;
};

struct State {
  Slot slot;
  int layer;
};

// A state as one number, with its layer above its slot. So a move adds its step to it.
struct Packing {
  int slot_bits;

  int pack(State state) const { return state.layer << slot_bits | state.slot; }
  State unpack(int packed) const {
    return {.slot = packed & ((1 << slot_bits) - 1), .layer = packed >> slot_bits};
  }
};

// A state that has left the queue, and how many had joined it before this one's children.
struct Taken {
  int packed;
  int joined;
};

// Fills in the path's cells and layers. `goal` is a place in `taken`.
void walk_back(const Padded& padded, Packing packing, const std::deque<Taken>& taken, int goal,
               LayeredPath& path);

// The walker has `arrive(state)`, which gives the state once the cell is entered; `is_goal(state)`;
// and `expand(state, push_if)`, which calls `push_if(wanted, step, layers up)` for each of its
// `fan_out()` moves. Time: cells × layers at worst, and as much memory for the fields.
template <class Walker>
[[gnu::flatten, gnu::noinline]] LayeredPath find_layered_path(const Padded& padded, Slot start,
                                                              const Walker walker, Wanted wanted) {
  const bool fills = wanted != Wanted::Answer;
  const Packing packing{std::bit_width(static_cast<unsigned>(padded.count()))};
  Sink<std::int32_t> distance(padded, fills, unreached);
  std::deque<Taken> taken;
  int goal = 0;

  LayeredPath path;
  Levels levels({start}, walker.fan_out());
  for (int moves = 0, joined = 0;; ++moves) {
    const auto level = levels.advance();
    if (level.empty()) break;
    joined += static_cast<int>(level.size());
    for (const int waiting : level) {
      const State state = walker.arrive(packing.unpack(waiting));
      const int packed = packing.pack(state);
      if (fills) {
        taken.push_back({.packed = packed, .joined = joined + levels.count_pushed()});
        distance.writer().lower(state.slot, moves);
      }
      if (walker.is_goal(state) && path.moves == unreached) {
        path.moves = moves;
        if (!fills) return path;
        goal = static_cast<int>(taken.size()) - 1;
      }
      walker.expand(state, [&](bool joins, int step, int layers_up) {
        levels.push_if(joins, packed + step + (layers_up << packing.slot_bits));
      });
    }
  }
  walk_back(padded, packing, taken, goal, path);
  path.distance = std::move(distance).cells();
  return path;
}

}  // namespace gridwave
