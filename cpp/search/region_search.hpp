#pragma once

#include <cstdint>
#include <vector>

#include "search/search.hpp"

namespace gridwave {

// What a program keeps for each wall: nothing, the cells that opening it would join, or the last
// digit of that.
enum class WallNumber : std::uint8_t { None, Reach, Digit };

// Floods each region once, then adds up each wall's neighbours. Time and memory: cells.
class RegionSearch : public Search {
 public:
  RegionSearch(const Grid& grid, std::uint8_t open, WallNumber wanted);

  void run();

  // Each cell's region, or `none`.
  std::vector<int> labels;
  std::vector<int> sizes;
  // For each wall, the number that was wanted; 0 for an open cell.
  std::vector<int> numbers;

 protected:
  virtual void find_regions();
  virtual void flood(Cell first);
  virtual void expand(Entry from);
  virtual bool is_visited(Cell cell) const { return labels[cell] != none; }
  virtual void mark(Entry entry) { labels[entry.cell] = entry.layer; }

  // The cells that opening this wall would join, itself included.
  virtual int reach(Cell wall);
  virtual bool same_region(int one, int other) const { return one == other; }
  virtual int keep(int cells) const { return wanted_ == WallNumber::Digit ? cells % 10 : cells; }

 private:
  int join(Entry entry);
  // Returns the first wall with the greatest number, or `none`.
  Cell number_walls();

  WallNumber wanted_;
};

}  // namespace gridwave
