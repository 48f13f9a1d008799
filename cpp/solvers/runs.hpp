#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "solvers/bits.hpp"

namespace gridwave {

inline constexpr int no_region = -1;

// The cells that are in some region, and how they are joined.
struct Land {
  // They hold these digits, or any between.
  std::uint8_t lowest;
  std::uint8_t highest = lowest;
  bool joins_corners = false;
};

// A stretch of land in one row.
struct Stretch {
  Position at;
  int length;
  int region;
};

// The connected regions of a grid, numbered from 0 in reading order. All but linear in the cells.
class Runs {
 public:
  Runs(const Grid& grid, Land land);

  int count_regions() const { return regions_; }
  // Each region's count of cells.
  std::vector<std::int32_t> sizes() const;
  // Each cell's region, or `no_region`.
  std::vector<std::int32_t> labels() const;

  // Calls `visit(stretch)` for each run, in reading order.
  template <class Visit>
  void for_each(Visit visit) const {
    const Strip* strip = strips_.data();
    const std::int32_t* region = region_of_.data();
    for (int row = 0; row < size_.rows; ++row) {
      for (int col = 0; col < size_.cols; col += 64, ++strip) {
        for_each_bit(strip->starts(), [&, open = strip->open](int place) {
          visit(Stretch{.at = {.row = row, .col = col + place},
                        .length = std::countr_one(open >> place),
                        .region = *region++});
        });
      }
    }
  }

 private:
  // Up to 64 cells of one row. Runs are numbered in reading order, and cut at the end of a strip.
  struct Strip {
    Bits open;
    int first_run;

    Bits starts() const { return open & ~(open << 1); }
    int run_at(int place) const { return first_run + count_up_to(starts(), place) - 1; }
    int run_before(int place) const { return place == 0 ? first_run - 1 : run_at(place - 1); }
  };

  Size size_;
  std::vector<Strip> strips_;
  std::vector<std::int32_t> region_of_;
  int regions_ = 0;
};

}  // namespace gridwave
