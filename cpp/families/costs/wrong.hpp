#pragma once

#include "families/costs/search.hpp"

// Searches for the cheapest path, each with one thing wrong.
namespace gridwave::wrong {

// A queue gives out the entry with the fewest moves, which need not be the cheapest. This one lets
// a cell improve, and would be right in the end, but stops when the goal first comes out.
struct QueueStopsEarly : CostSearch {
  static constexpr bool queued = true;

  QueueStopsEarly(const Problem& problem, const Grid& grid)
      : CostSearch({.tiles = problem.rules.tiles, .frontier = FrontierKind::Queue}, grid) {}

  bool is_goal(Entry entry) const override { return entry.cell == goal_ && !is_stale(entry); }
};

// The first way into a cell settles it, at whatever cost.
struct PlainQueue : QueueStopsEarly {
  using QueueStopsEarly::QueueStopsEarly;

  bool is_visited(Entry entry) const override { return visit_to(entry.cell, entry.layer) != none; }
};

struct StartIsFree : CostSearch {
  using CostSearch::CostSearch;

  void begin() override { start_at({.cell = start_}); }
};

}  // namespace gridwave::wrong
