#include "solvers/totals.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gridwave {

std::vector<std::int32_t> sum_digits(const Grid& grid, const Runs& runs) {
  std::vector<std::int32_t> sums(runs.count_regions());
  runs.for_each([&](Stretch run) {
    const std::uint8_t* const first = &grid.cells[grid.size.cell_at(run.at)];
    sums[run.region] += std::reduce(first, first + run.length, 0);
  });
  return sums;
}

// A region is connected, so it touches every column from its leftmost to its rightmost. Its size
// comes into a running total at the one and goes out after the other, and so counts once in each.
std::vector<std::int32_t> total_columns(Size size, const Runs& runs) {
  struct Extent {
    int left;
    int end = 0;
    int cells = 0;
  };
  std::vector<Extent> extents(runs.count_regions(), {.left = size.cols});
  runs.for_each([&](Stretch run) {
    Extent& extent = extents[run.region];
    extent = {.left = std::min(extent.left, run.at.col),
              .end = std::max(extent.end, run.at.col + run.length),
              .cells = extent.cells + run.length};
  });

  std::vector<std::int32_t> totals(size.cols + 1);
  for (const auto [left, end, cells] : extents) {
    totals[left] += cells;
    totals[end] -= cells;
  }
  totals.pop_back();
  std::partial_sum(totals.begin(), totals.end(), totals.begin());
  return totals;
}

std::vector<Addends> find_column_addends(Size size, std::span<const std::int32_t> labels) {
  std::vector<Addends> addends(size.count());
  std::vector<int> met_in(std::ranges::max(labels) + 1, -1);
  for (int col = 0; col < size.cols; ++col) {
    for (Cell cell = col; cell < size.count(); cell += size.cols) {
      if (labels[cell] == no_region) continue;
      if (std::exchange(met_in[labels[cell]], col) != col) addends[cell] = addend_at({});
    }
  }
  return addends;
}

}  // namespace gridwave
