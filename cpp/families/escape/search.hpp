#pragma once

#include <string>
#include <utility>
#include <vector>

#include "problems/print.hpp"
#include "search/route_search.hpp"

namespace gridwave {

// Fire and runner share one queue, and so one clock. The fire joins first, so in every minute it
// moves first, and a cell that both would reach at once is burning when the runner looks.
class EscapeSearch : public RouteSearch {
 public:
  // The two layers.
  static constexpr int fire = 0;
  static constexpr int runner = 1;

  EscapeSearch(const Problem& problem, const Grid& grid) : RouteSearch(grid, problem.rules, 2) {}

  std::string output(const Problem& problem) const { return print_path(problem, grid_.size, path); }

 protected:
  void begin() override {
    join_all(Role::Source, fire);
    join_all(Role::Start, runner);
    frontier.note(Action::Start, frontier.entries() - 1);
  }

  bool is_visited(Entry entry) const override {
    return RouteSearch::is_visited(entry) || (entry.layer == runner && is_burning(entry.cell));
  }
  virtual bool is_burning(Cell cell) const { return visit_to(cell, fire) != none; }

  bool is_goal(Entry entry) const override {
    return entry.layer == runner && grid_.size.is_on_border(grid_.size.position_of(entry.cell));
  }

  void join_all(Role role, int layer) {
    for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
      if (tile(cell).role == role) join({.cell = cell, .layer = layer});
    }
  }

  void expand(Entry from) override {
    RouteSearch::expand(from);
    if (from.layer == runner) note_tie(from);
  }
  void annotate(Fields& fields) override { fields.add("tieBeside", std::move(tie_beside_)); }

 private:
  // Looks for a neighbour that catches fire in the very minute in which the runner would enter it.
  void note_tie(Entry from) {
    for_each_neighbour(grid_.size, from.cell, [&](Cell cell) {
      const int flame = visit_to(cell, fire);
      if (flame == none || visit_to(cell, runner) != none || tie_beside_[from.cell] != none) return;
      if (frontier[flame].cost == from.cost + 1) tie_beside_[from.cell] = cell;
    });
  }

  // For each cell that the runner has left, the first such neighbour, or `none`.
  std::vector<Cell> tie_beside_ = std::vector<Cell>(grid_.cells.size(), none);
};

}  // namespace gridwave
