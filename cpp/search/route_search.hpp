#pragma once

#include <optional>
#include <vector>

#include "search/search.hpp"

namespace gridwave {

// A search that stops at a goal, and walks back from there to the start.
class RouteSearch : public Search {
 public:
  using Search::Search;

  void run() override;

  // From start to goal; empty if there is no path.
  std::vector<Cell> path;
  // The entry at which it ends.
  std::optional<Entry> arrival;

 protected:
  // Puts the start in the frontier.
  virtual void begin() = 0;
  // Returns the entries of the path, from the goal back to the start.
  virtual std::vector<int> find_trail();
  // Notes that the goal is reached, and picks the trail back from it.
  virtual std::vector<int> arrive(Entry goal);

  void start_at(Entry start) { frontier.note(Action::Start, join(start)); }

 private:
  void walk_back(const std::vector<int>& trail);
};

// Where moves differ in cost, the first way to a state may not be the cheapest. So a state joins
// again whenever a cheaper way is found, and the dearer entry is skipped when its turn comes.
template <class Base>
class Cheapest : public Base {
 public:
  using Base::Base;

 protected:
  bool is_visited(Entry entry) const override {
    const int best = this->visit_to(entry.cell, entry.layer);
    return best != none && this->frontier[best].cost <= entry.cost;
  }
  bool is_stale(Entry entry) const override {
    return this->visit_to(entry.cell, entry.layer) != entry.index;
  }
};

}  // namespace gridwave
