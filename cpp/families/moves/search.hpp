#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "problems/print.hpp"
#include "search/route_search.hpp"

namespace gridwave {

// Every move costs 1, however far it goes, so a queue still finds the shortest path. An entry's
// layer is its count of jumps: a later arrival with a jump to spare can still win.
class MovesSearch : public RouteSearch {
 public:
  // No shortest path makes more moves than there are cells.
  static int budget_of(const Grid& grid) {
    return std::min(grid.breaks.value_or(0), grid.size.count());
  }

  MovesSearch(const Problem& problem, const Grid& grid)
      : RouteSearch(grid, problem.rules, budget_of(grid) + 1),
        start_(grid_.size.cell_at(grid.start_or_corner())),
        goal_(grid_.size.cell_at(grid.goal_or_corner())),
        budget_(budget_of(grid)),
        jumps_(problem.rules.jumps) {}

  std::string output(const Problem& problem) const { return print_path(problem, grid_.size, path); }

 protected:
  void begin() override {
    if (is_open(start_)) start_at({.cell = start_});
  }

  void expand(Entry from) override {
    RouteSearch::expand(from);
    if (from.layer == budget_) return;
    // A jump is a move like any other, made from the next layer.
    ++from.layer;
    for (const Position jump : jumps_) try_move(from, jump);
  }

  bool is_goal(Entry entry) const override { return entry.cell == goal_; }

  Cell start_;
  Cell goal_;
  int budget_;
  std::span<const Position> jumps_;
};

}  // namespace gridwave
