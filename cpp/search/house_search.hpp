#pragma once

#include <cstdint>
#include <vector>

#include "search/search.hpp"

namespace gridwave {

// Sends a wave from each building, and adds up the moves on the land that every wave reaches.
// Time and memory: cells × buildings.
class HouseSearch : public Search {
 public:
  explicit HouseSearch(const Grid& grid);

  void run();

  // For each cell, the sum of its moves from the buildings that reach it.
  std::vector<std::int64_t> totals;
  // The first of the best cells in reading order, or `none`.
  Cell spot = none;

  virtual bool is_candidate(Cell cell) const {
    return is_land(cell) && reached_by_[cell] == waves_;
  }

 protected:
  virtual bool is_visited(Cell cell) const { return last_wave_[cell] == waves_; }
  // Ends a wave that `lost` of the candidates were not in.
  virtual void drop(int first_entry, int lost) { queue.note(Action::Drop, first_entry, lost); }

  bool is_land(Cell cell) const { return grid_.cells[cell] == land; }

  // For each cell, how many waves have reached it, and the last to do so, counted from 1.
  std::vector<int> reached_by_;
  std::vector<int> last_wave_;

 private:
  void send_wave(Cell from);
  int join(Entry entry);

  int waves_ = 0;
  int candidates_ = 0;
};

}  // namespace gridwave
