#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "families/path/search.hpp"

// Depth-first searches for a shortest path.
namespace gridwave::wrong {

// A recursive search with the recursion unrolled, so that no grid overflows the stack. Each entry
// is a call, its parent is the caller, and the queue holds only the call that comes next.
// As it stands, this one stops at the first path that it finds.
struct DepthFirst : PathSearch {
  using PathSearch::PathSearch;

  static constexpr bool recursive = true;

  std::vector<int> find_trail() override {
    follows_parents = true;
    return PathSearch::find_trail();
  }

  void expand(Entry from) override {
    tried.push_back(0);
    for (int call = from.index; call != none; call = frontier[call].parent) {
      const Entry caller = frontier[call];
      while (!is_goal(caller) && tried[call] < moves.size()) {
        if (try_move(caller, moves[tried[call]++])) return;
      }
      leave(caller);
    }
  }

  // The call returns.
  virtual void leave(Entry /*call*/) {}

  // Goes on past the goal, until the first call returns.
  void exhaust() {
    begin();
    while (frontier.has_next()) take(frontier.pop());
  }

  // For each call, how many neighbours it has tried.
  std::vector<std::uint8_t> tried;
};

// Right, but slow: unmarks each cell on the way out, and so walks every path there is.
struct Backtracking : DepthFirst {
  using DepthFirst::DepthFirst;

  std::vector<int> find_trail() override {
    follows_parents = true;
    exhaust();
    return best == none ? std::vector<int>{} : arrive(frontier[best]);
  }

  void leave(Entry call) override {
    visited_[state(call.cell, call.layer)] = none;
    if (is_goal(call) && (best == none || call.cost < frontier[best].cost)) best = call.index;
  }

  int best = none;
};

// Remembers each state's moves to the goal. They were found while the callers' cells were out of
// bounds, and are used again when other cells are.
struct MemoisedDepthFirst : DepthFirst {
  using DepthFirst::DepthFirst;

  struct Memo {
    int moves = none;
    // The call that the best way on goes through.
    int onward = none;
  };

  std::vector<int> find_trail() override {
    exhaust();
    if (memos.empty() || memos[0].moves == none) return {};
    std::vector<int> trail;
    for (int call = 0; call != none; call = memos[call].onward) trail.push_back(call);
    std::ranges::reverse(trail);
    frontier.note(Action::Goal, trail.front());
    return trail;
  }

  bool is_visited(Entry entry) const override {
    return on_path[entry.cell] || PathSearch::is_visited(entry);
  }

  void mark(Entry entry) override {
    on_path[entry.cell] = true;
    memos.emplace_back();
    PathSearch::mark(entry);
  }

  void leave(Entry call) override {
    memos[call.index] = is_goal(call) ? Memo{.moves = 0} : best_way_on(call);
    on_path[call.cell] = false;
  }

  Memo best_way_on(Entry call) const {
    Memo best;
    for (const Position move : moves) {
      const Cell cell = neighbour(call.cell, move);
      if (cell == none || on_path[cell] || call.layer + breaks_at(cell) > budget_) continue;
      const int onward = visit_to(cell, call.layer + breaks_at(cell));
      const int left = memos[onward].moves;
      if (left != none && (best.moves == none || left + 1 < best.moves)) {
        best = {.moves = left + 1, .onward = onward};
      }
    }
    return best;
  }

  std::vector<bool> on_path = std::vector<bool>(grid_.cells.size());
  std::vector<Memo> memos;
};

}  // namespace gridwave::wrong
