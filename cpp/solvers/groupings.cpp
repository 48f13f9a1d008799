#include "solvers/groupings.hpp"

#include <numeric>

#include "solvers/forest.hpp"
#include "solvers/padded.hpp"

namespace gridwave {

// Rising water splits regions, which is hard to follow. Falling water only joins them. So the cells
// come up from the highest to the lowest, each a new region, less one for each that it joins.
std::vector<std::int32_t> count_dry_regions(const Grid& grid, int levels) {
  const Padded padded{.size = grid.size};
  // A counting sort. It leaves the slots of height h from first[h] up to first[h + 1].
  std::vector<int> first(levels + 2);
  for (const std::uint8_t height : grid.cells) ++first[height];
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<Slot> by_height(grid.size.count());
  for (Position at{.row = grid.size.rows}; at.row-- > 0;) {
    for (at.col = grid.size.cols; at.col-- > 0;) by_height[--first[grid[at]]] = padded.slot_at(at);
  }

  Forest forest(padded.count());
  std::vector<std::uint8_t> is_dry(padded.count());
  std::vector<std::int32_t> counts(levels);
  for (int height = levels, regions = 0; height > 0; --height) {
    for (int at = first[height]; at < first[height + 1]; ++at) {
      const Slot slot = by_height[at];
      is_dry[slot] = 1;
      ++regions;
      for (const int step : padded.steps()) {
        if (is_dry[slot + step]) regions -= forest.join(slot, slot + step);
      }
    }
    counts[height - 1] = regions;
  }
  return counts;
}

std::vector<std::int32_t> label_together(Size size, std::span<const Runs> lands) {
  std::vector<std::int32_t> labels(size.count(), no_region);
  int regions = 0;
  for (const Runs& land : lands) {
    land.for_each([&](Stretch run) {
      std::fill_n(&labels[size.cell_at(run.at)], run.length, regions + run.region);
    });
    regions += land.count_regions();
  }
  if (lands.size() == 1) return labels;

  std::vector<std::int32_t> renamed(regions, no_region);
  int met = 0;
  for (std::int32_t& label : labels) {
    if (label == no_region) continue;
    if (renamed[label] == no_region) renamed[label] = met++;
    label = renamed[label];
  }
  return labels;
}

}  // namespace gridwave
