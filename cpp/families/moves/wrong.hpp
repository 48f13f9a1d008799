#pragma once

#include "families/moves/search.hpp"

// Searches by other moves, each with one thing wrong.
namespace gridwave::wrong {

// The table of moves has a slip in it, and lacks the last.
struct MoveLeftOut : MovesSearch {
  using MovesSearch::MovesSearch;

  void run() override {
    if (jumps_.empty()) {
      moves.pop_back();
    } else {
      jumps_ = jumps_.first(jumps_.size() - 1);
    }
    MovesSearch::run();
  }
};

// Tests each neighbour for a wall, and the start is nobody's neighbour.
struct BlockedStart : MovesSearch {
  using MovesSearch::MovesSearch;

  void begin() override { start_at({.cell = start_}); }
};

}  // namespace gridwave::wrong
