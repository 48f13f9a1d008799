#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/path_search.hpp"

// Depth-first searches for a shortest path.
namespace gridwave::wrong {

// A recursive search with the recursion unrolled, so that no grid overflows the stack. Each entry
// is a call, its parent is the caller, and the queue holds only the call that comes next.
// As it stands, this one stops at the first path that it finds.
struct DepthFirst : PathSearch {
  using PathSearch::PathSearch;

  std::vector<int> explore() override {
    follows_parents = true;
    return PathSearch::explore();
  }

  void expand(Entry from) override {
    tried.push_back(0);
    for (int call = from.index; call != none; call = queue[call].parent) {
      const Entry caller = queue[call];
      while (!is_goal(caller) && tried[call] < steps.size()) {
        if (try_step(caller, steps[tried[call]++])) return;
      }
      leave(caller);
    }
  }

  // The call returns.
  virtual void leave(Entry /*call*/) {}

  // Goes on past the goal, until the first call returns.
  void exhaust() {
    begin();
    while (queue.has_next()) {
      const Entry entry = queue.pop();
      expand(entry);
      queue.note(Action::Take, entry.index);
    }
  }

  // For each call, how many neighbours it has tried.
  std::vector<std::uint8_t> tried;
};

// Right, but slow: unmarks each cell on the way out, and so walks every path there is.
struct Backtracking : DepthFirst {
  using DepthFirst::DepthFirst;

  std::vector<int> explore() override {
    follows_parents = true;
    exhaust();
    return best == none ? std::vector<int>{} : arrive(queue[best]);
  }

  void leave(Entry call) override {
    entries_[state(call.cell, call.layer)] = none;
    if (is_goal(call) && (best == none || call.depth < queue[best].depth)) best = call.index;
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

  std::vector<int> explore() override {
    exhaust();
    if (memos.empty() || memos[0].moves == none) return {};
    std::vector<int> trail;
    for (int call = 0; call != none; call = memos[call].onward) trail.push_back(call);
    std::ranges::reverse(trail);
    queue.note(Action::Goal, trail.front());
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
    for (const Position step : steps) {
      const Cell cell = neighbour(call.cell, step);
      if (cell == none || on_path[cell] || call.layer + cost(cell) > errand_.budget) continue;
      const int onward = entry_at(cell, call.layer + cost(cell));
      const int moves = memos[onward].moves;
      if (moves != none && (best.moves == none || moves + 1 < best.moves)) {
        best = {.moves = moves + 1, .onward = onward};
      }
    }
    return best;
  }

  std::vector<bool> on_path = std::vector<bool>(grid_.cells.size());
  std::vector<Memo> memos;
};

}  // namespace gridwave::wrong
