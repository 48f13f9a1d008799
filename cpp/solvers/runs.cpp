// A flood fill jumps about the grid a cell at a time. This finds the same regions in reading order,
// a run at a time, where a run is a stretch of open cells in one row. Two runs are in one region
// when a chain of runs, each touching the next from above or below, joins them.
#include "solvers/runs.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "solvers/forest.hpp"

namespace gridwave {

Runs::Runs(const Grid& grid, Land land) : size_(grid.size) {
  const auto [rows, cols] = size_;
  const int across = (cols + 63) / 64;
  strips_ = std::vector<Strip>(rows * across);
  int runs = 0;
  for (int row = 0, at = 0; row < rows; ++row) {
    for (int col = 0; col < cols; col += 64, ++at) {
      const auto cells = std::span(grid.cells).subspan(row * cols + col, std::min(64, cols - col));
      strips_[at] = {.open = match(cells, land.lowest, land.highest), .first_run = runs};
      runs += std::popcount(strips_[at].starts());
    }
  }

  Forest forest(runs);
  for (int row = 0, at = 0; row < rows; ++row) {
    for (int col = 0; col < cols; col += 64, ++at) {
      // For each cell of a strip, whether the one on its left is open.
      const auto left_of = [&](int index) {
        return strips_[index].open << 1 | (col > 0 ? strips_[index - 1].open >> 63 : 0);
      };
      const Strip strip = strips_[at];
      const Bits left = left_of(at);
      if (strip.open & left & 1) forest.join(strip.first_run - 1, strip.first_run);
      if (row == 0) continue;

      const Strip above = strips_[at - across];
      const Bits touching = strip.open & above.open;
      for_each_bit(touching & ~(touching << 1),
                   [&](int place) { forest.join(above.run_at(place), strip.run_at(place)); });
      if (!land.joins_corners) continue;

      // A corner matters only where both the other cells round it are closed.
      const Bits above_left = left_of(at - across);
      for_each_bit(strip.open & above_left & ~(left | above.open),
                   [&](int place) { forest.join(above.run_before(place), strip.run_at(place)); });
      for_each_bit(left & above.open & ~(strip.open | above_left),
                   [&](int place) { forest.join(above.run_at(place), strip.run_before(place)); });
    }
  }
  std::tie(regions_, region_of_) = std::move(forest).number_trees();
}

std::vector<std::int32_t> Runs::sizes() const {
  std::vector<std::int32_t> sizes(regions_);
  for_each([&](Stretch run) { sizes[run.region] += run.length; });
  return sizes;
}

std::vector<std::int32_t> Runs::labels() const {
  std::vector<std::int32_t> labels(size_.count(), no_region);
  for_each(
      [&](Stretch run) { std::fill_n(&labels[size_.cell_at(run.at)], run.length, run.region); });
  return labels;
}

}  // namespace gridwave
