#pragma once

#include "families/house/search.hpp"

// Searches for the best house, each with one thing wrong.
namespace gridwave::wrong {

// |rows apart| + |columns apart| is the length of a wave that nothing stops.
struct Manhattan : HouseSearch {
  using HouseSearch::HouseSearch;

  bool is_open(Cell /*cell*/) const override { return true; }
};

struct ThroughBuildings : HouseSearch {
  using HouseSearch::HouseSearch;

  bool is_open(Cell cell) const override { return tile(cell).role != Role::Wall; }
};

// Land that a wave misses stays in the running, with a total that lacks that building.
struct UnreachedBuilding : HouseSearch {
  using HouseSearch::HouseSearch;

  bool is_candidate(Cell cell) const override { return is_land(cell) && reached_by_[cell] > 0; }
  void drop(int first_entry, int /*lost*/) override { HouseSearch::drop(first_entry, 0); }
};

struct VisitedNotReset : HouseSearch {
  using HouseSearch::HouseSearch;

  bool is_visited(Entry entry) const override { return last_wave_[entry.cell] > 0; }
};

}  // namespace gridwave::wrong
