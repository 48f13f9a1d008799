#include <algorithm>
#include <utility>

#include "solvers/regions.hpp"

namespace gridwave {
namespace {

// One row's regions and their sizes, with a wall added at each end. A wall's size is 0.
struct Row {
  std::vector<std::int32_t> region;
  std::vector<std::int32_t> size;

  explicit Row(int cols) : region(cols + 2, no_region), size(cols + 2, 0) {}
};

// With no branch and no look-up, so that the compiler does four cells at a time.
void sum_row(const Row& above, const Row& row, const Row& below, std::int32_t* __restrict reach) {
  const int cols = static_cast<int>(row.region.size()) - 2;
  const auto unless = [](bool dropped, int size) { return dropped ? 0 : size; };
  for (int at = 1; at <= cols; ++at) {
    const int up = above.region[at];
    const int down = below.region[at];
    const int left = row.region[at - 1];
    const int right = row.region[at + 1];
    const int sum = 1 + above.size[at] + unless(down == up, below.size[at]) +
                    unless((left == up) | (left == down), row.size[at - 1]) +
                    unless((right == up) | (right == down) | (right == left), row.size[at + 1]);
    reach[at - 1] = unless(row.region[at] != no_region, sum);
  }
}

}  // namespace

std::vector<std::int32_t> find_reach(Size size, const Regions& regions) {
  // Shifted by one, so that `no_region` has a size too.
  std::vector<std::int32_t> size_of(regions.sizes.size() + 1, 0);
  std::ranges::copy(regions.sizes, size_of.begin() + 1);

  std::vector<std::int32_t> reach(size.count());
  Row above(size.cols);
  Row middle(size.cols);
  Row below(size.cols);
  for (int row = 0; row <= size.rows; ++row) {
    std::swap(above, middle);
    std::swap(middle, below);
    for (int col = 0; col < size.cols; ++col) {
      const int region = row < size.rows ? regions.labels[row * size.cols + col] : no_region;
      below.region[col + 1] = region;
      below.size[col + 1] = size_of[region + 1];
    }
    if (row > 0) sum_row(above, middle, below, &reach[(row - 1) * size.cols]);
  }
  return reach;
}

}  // namespace gridwave
