#pragma once

#include <string>
#include <vector>

#include "families/path/path.hpp"
#include "problems/print.hpp"
#include "search/route_search.hpp"

namespace gridwave {

// The shortest path that breaks at most `budget` walls. A cell is visited once for each count of
// broken walls (its layer), because arriving later with a break to spare can still win.
class PathSearch : public RouteSearch {
 public:
  PathSearch(const Problem& problem, const Grid& grid);

  std::string output(const Problem& problem) const { return print_path(problem, grid_.size, path); }

 protected:
  bool is_goal(Entry entry) const override { return entry.cell == goal_; }
  std::optional<Entry> enter(Entry from, Cell cell) const override;

  // A start that is a wall takes a break like any other.
  void begin() override;
  std::vector<int> arrive(Entry goal) override;

  int breaks_at(Cell cell) const { return is_open(cell) ? 0 : 1; }

  Cell start_;
  Cell goal_;
  int budget_;

 private:
  PathSearch(const Problem& problem, const Grid& grid, int budget);

  Entry with_fewest_breaks(Entry goal) const;
  int entry_before(Entry entry) const;
};

}  // namespace gridwave
