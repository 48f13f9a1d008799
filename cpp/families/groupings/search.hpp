#pragma once

#include <string>
#include <vector>

#include "families/groupings/groupings.hpp"
#include "search/search.hpp"

namespace gridwave {

// Floods the whole grid once for each grouping, which is an entry's layer. A `Start` step's value
// is the count of regions so far, and a `Drop` step ends a grouping with its whole count.
class GroupingSearch : public Search {
 public:
  GroupingSearch(const Problem& problem, const Grid& grid)
      : GroupingSearch(problem, grid, groupings::count_groupings(problem, grid)) {}

  void run() override {
    for (int grouping = 0; grouping < std::ssize(counts_); ++grouping) count_regions(grouping);
    frontier.note(Action::Answer, none);
  }

  std::string output(const Problem& problem) const { return groupings::print(problem, counts_); }

 protected:
  virtual void count_regions(int grouping) {
    colours_ = groupings::colours_in(problem_, grouping);
    for (Cell cell = 0; cell < grid_.size.count() && !frontier.full(); ++cell) {
      const Entry first{.cell = cell, .layer = grouping};
      if (colour(cell) == 0 || is_visited(first)) continue;
      frontier.note(Action::Start, join(first), ++counts_[grouping]);
      explore();
    }
    if (counts_[grouping] > 0)
      frontier.note(Action::Drop, frontier.entries() - 1, counts_[grouping]);
  }

  std::optional<Entry> enter(Entry from, Cell cell) const override {
    if (colour(cell) != colour(from.cell)) return std::nullopt;
    return from.step_to(cell, from.layer);
  }

 private:
  GroupingSearch(const Problem& problem, const Grid& grid, int groupings)
      : Search(grid, problem.rules, groupings), problem_(problem), counts_(groupings) {}

  int colour(Cell cell) const { return colours_[grid_.cells[cell]]; }

  const Problem& problem_;
  groupings::Colours colours_;
  std::vector<std::int32_t> counts_;
};

}  // namespace gridwave
