#pragma once

#include <string>

#include "problems/problem.hpp"
#include "search/route_search.hpp"

namespace gridwave {

// The cheapest path, where a path pays for each of its cells. The frontier gives out the cheapest
// entry first: a deque does so where the costs are 0 and 1, and a heap for any costs.
class CostSearch : public Cheapest<RouteSearch> {
 public:
  CostSearch(const Problem& problem, const Grid& grid) : CostSearch(problem.rules, grid) {}
  CostSearch(const Rules& rules, const Grid& grid)
      : Cheapest(grid, rules, 1),
        start_(grid_.size.cell_at(grid.start_or_corner())),
        goal_(grid_.size.cell_at(grid.goal_or_corner())) {}

  std::string output(const Problem& /*problem*/) const {
    return std::to_string(arrival ? static_cast<int>(arrival->cost) : -1);
  }

 protected:
  void begin() override {
    start_at({.cell = start_, .cost = static_cast<Cost>(tile(start_).cost)});
  }
  bool is_goal(Entry entry) const override { return entry.cell == goal_; }

  Cell start_;
  Cell goal_;
};

}  // namespace gridwave
