// A flood fill jumps about the grid a cell at a time. This finds the same regions in reading order,
// a run at a time, where a run is a stretch of open cells in one row. Two runs are in one region
// when a chain of runs, each touching the next from above or below, joins them.
#include "solvers/regions.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "solvers/bits.hpp"

namespace gridwave {
namespace {

// Up to 64 cells of one row. Runs are numbered in reading order, and cut at the end of a strip.
struct Strip {
  Bits open;
  int first_run;

  Bits starts() const { return open & ~(open << 1); }
  int run_at(int place) const { return first_run + count_up_to(starts(), place) - 1; }
};

// Union-find in which a run's parent is always an earlier run, so a region's root is its first.
class Forest {
 public:
  explicit Forest(int runs) : parent_(runs) { std::iota(parent_.begin(), parent_.end(), 0); }

  void join(int one, int other) {
    one = root_of(one);
    other = root_of(other);
    parent_[std::max(one, other)] = std::min(one, other);
  }

  // Turns each run's parent into its region, and counts the regions. One pass is enough, because a
  // parent is numbered before its children.
  int number_regions() {
    int regions = 0;
    for (int run = 0; run < std::ssize(parent_); ++run) {
      parent_[run] = parent_[run] == run ? regions++ : parent_[parent_[run]];
    }
    return regions;
  }

  int region_of(int run) const { return parent_[run]; }

 private:
  int root_of(int run) {
    while (parent_[run] != run) run = parent_[run] = parent_[parent_[run]];
    return run;
  }

  std::vector<std::int32_t> parent_;
};

}  // namespace

Regions find_regions(const Grid& grid, std::uint8_t open) {
  const auto [rows, cols] = grid.size;
  const int across = (cols + 63) / 64;
  std::vector<Strip> strips(rows * across);
  int runs = 0;
  for (int row = 0, at = 0; row < rows; ++row) {
    for (int col = 0; col < cols; col += 64, ++at) {
      const auto cells = std::span(grid.cells).subspan(row * cols + col, std::min(64, cols - col));
      strips[at] = {.open = match(cells, open), .first_run = runs};
      runs += std::popcount(strips[at].starts());
    }
  }

  Forest forest(runs);
  for (int row = 0, at = 0; row < rows; ++row) {
    for (int col = 0; col < cols; col += 64, ++at) {
      const Strip strip = strips[at];
      if (col > 0 && (strip.open & strips[at - 1].open >> 63)) {
        forest.join(strip.first_run - 1, strip.first_run);
      }
      if (row == 0) continue;
      const Strip above = strips[at - across];
      const Bits touching = strip.open & above.open;
      for_each_bit(touching & ~(touching << 1),
                   [&](int place) { forest.join(above.run_at(place), strip.run_at(place)); });
    }
  }

  Regions regions{.labels = std::vector<std::int32_t>(grid.size.count(), no_region),
                  .sizes = std::vector<std::int32_t>(forest.number_regions())};
  for (int row = 0, at = 0, run = 0; row < rows; ++row) {
    for (int col = 0; col < cols; col += 64, ++at) {
      const Strip strip = strips[at];
      for_each_bit(strip.starts(), [&](int place) {
        const int region = forest.region_of(run++);
        const int length = std::countr_one(strip.open >> place);
        std::fill_n(&regions.labels[row * cols + col + place], length, region);
        regions.sizes[region] += length;
      });
    }
  }
  return regions;
}

}  // namespace gridwave
