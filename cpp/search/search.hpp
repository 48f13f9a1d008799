#pragma once

#include <optional>
#include <vector>

#include "search/frontier.hpp"
#include "search/space.hpp"

namespace gridwave {

// The one textbook search. With a queue it is breadth-first search; `search.cpp` is the whole of
// it. It is written to be read and played back, and the tuned code is in `cpp/solvers`.
//
// Each decision that learners get wrong is a virtual function, so that a classic mistake is the
// same search with one decision changed. Time and memory: cells × layers.
class Search : public SearchSpace {
 public:
  // A cell may be visited once in each layer. A search that keeps its own marks needs none.
  Search(const Grid& grid, const Rules& rules, int layers)
      : SearchSpace(grid, rules),
        frontier(rules.frontier),
        visited_(grid.cells.size() * layers, none),
        layers_(layers) {}

  // From the first step to the answer.
  virtual void run() = 0;
  // Gives up the record of the run.
  Trace finish() &&;

  Frontier frontier;
  // Walk back by each entry's parent, as most programs do, even where the family has a tie rule.
  bool follows_parents = false;

 protected:
  // Takes entry after entry, until one is the goal or there are none.
  std::optional<Entry> explore();
  // Deals with an entry that has left the frontier.
  void take(Entry entry);
  virtual void expand(Entry from);
  // Returns whether the neighbour joined the frontier.
  bool try_move(Entry from, Position move);
  // Returns the entry's index.
  int join(Entry entry);

  virtual bool is_visited(Entry entry) const { return visit_to(entry.cell, entry.layer) != none; }
  virtual void mark(Entry entry) { visited_[state(entry.cell, entry.layer)] = entry.index; }
  // Whether a better way to its state has been found while the entry waited.
  virtual bool is_stale(Entry /*entry*/) const { return false; }

  // Adds to the trace what only this search knows.
  virtual void annotate(Fields& /*fields*/) {}

  int state(Cell cell, int layer) const { return cell * layers_ + layer; }
  int visit_to(Cell cell, int layer) const { return visited_[state(cell, layer)]; }

  // `visited[row][col][layer]`, holding the entry that made the visit.
  std::vector<int> visited_;

 private:
  int layers_;
};

}  // namespace gridwave
