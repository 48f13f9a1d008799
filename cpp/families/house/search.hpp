#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problems/problem.hpp"
#include "search/search.hpp"

namespace gridwave {

// Sends a wave from each building, and adds up the moves on the land that every wave reaches. An
// entry's layer is its building.
class HouseSearch : public Search {
 public:
  HouseSearch(const Problem& problem, const Grid& grid);

  void run() override;
  std::string output(const Problem& /*problem*/) const {
    return std::to_string(spot == none ? -1 : totals[spot]);
  }

  // For each cell, the sum of its moves from the buildings that reach it.
  std::vector<std::int64_t> totals;
  // The first of the best cells in reading order, or `none`.
  Cell spot = none;

 protected:
  bool is_visited(Entry entry) const override { return last_wave_[entry.cell] == waves_; }
  void mark(Entry entry) override;
  void annotate(Fields& fields) override;

  virtual bool is_candidate(Cell cell) const {
    return is_land(cell) && reached_by_[cell] == waves_;
  }
  // Ends a wave that `lost` of the candidates were not in.
  virtual void drop(int first_entry, int lost);

  bool is_land(Cell cell) const { return tile(cell).role == Role::Floor; }

  // For each cell, how many waves have reached it, and the last to do so, counted from 1.
  std::vector<int> reached_by_;
  std::vector<int> last_wave_;

 private:
  void send_wave(Cell from);

  int waves_ = 0;
  // The land that every wave so far has reached.
  int candidates_ = 0;
  // For each entry, its cell's total once the entry is added.
  std::vector<int> total_so_far_;
  // For each cell, the wave that it dropped out in, or `none`.
  std::vector<int> dropped_in_;
};

}  // namespace gridwave
