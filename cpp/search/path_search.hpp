#pragma once

#include <cstdint>
#include <vector>

#include "search/search.hpp"

namespace gridwave {

struct Errand {
  Cell start;
  Cell goal;
  // How many walls the path may break.
  int budget;
};

// The shortest path that breaks at most `budget` walls. A cell is visited once for each count of
// broken walls (its layer), because arriving later with a break to spare can still win.
// Time and memory: cells × (budget + 1).
class PathSearch : public Search {
 public:
  PathSearch(const Grid& grid, std::uint8_t open, Errand errand);

  void run();

  // From start to goal; empty if there is no path.
  std::vector<Cell> path;
  // Walk back by each entry's parent, as most programs do, and not by the solver's rule for ties.
  bool follows_parents = false;

 protected:
  // Returns the entries of the path, from the goal back to the start.
  virtual std::vector<int> explore();
  virtual bool is_goal(Entry entry) const { return entry.cell == errand_.goal; }
  virtual void expand(Entry from);
  virtual bool is_visited(Entry entry) const { return entry_at(entry.cell, entry.layer) != none; }
  virtual void mark(Entry entry) { entries_[state(entry.cell, entry.layer)] = entry.index; }

  // Puts the start in the queue, unless it is a wall that cannot be broken.
  void begin();
  // Puts the neighbour one step away in the queue, if it may join. Returns whether it did.
  bool try_step(Entry from, Position step);
  // Notes that the goal is reached, and walks back from it.
  std::vector<int> arrive(Entry goal);

  int cost(Cell cell) const { return is_open(cell) ? 0 : 1; }
  int state(Cell cell, int broken) const { return cell * (errand_.budget + 1) + broken; }
  int entry_at(Cell cell, int broken) const { return entries_[state(cell, broken)]; }

  Errand errand_;
  // `visited[row][col][broken]`, holding the entry that made the visit.
  std::vector<int> entries_;

 private:
  void join(Entry entry);
  Entry with_fewest_breaks(Entry goal) const;
  int entry_before(Entry entry) const;
};

}  // namespace gridwave
