#pragma once

#include "families/groupings/search.hpp"

// Counts of regions in several groupings, each with one thing wrong.
namespace gridwave::wrong {

// The water begins at 1, which may flood everything.
struct DryLevelLeftOut : GroupingSearch {
  using GroupingSearch::GroupingSearch;

  void count_regions(int grouping) override {
    if (grouping > 0) GroupingSearch::count_regions(grouping);
  }
};

}  // namespace gridwave::wrong
