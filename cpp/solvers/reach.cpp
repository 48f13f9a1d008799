#include <algorithm>
#include <utility>

#include "solvers/digits.hpp"
#include "solvers/regions.hpp"

namespace gridwave {
namespace {

// One row's regions and their sizes, with a wall added at each end. A wall's size is 0.
struct Row {
  std::vector<std::int32_t> region;
  std::vector<std::int32_t> size;

  explicit Row(int cols) : region(cols + 2, no_region), size(cols + 2, 0) {}
};

// Calls `visit(row, above, middle, below)` for each row, once `load(row, into)` has filled them.
void for_each_row(Size size, auto load, auto visit) {
  Row above(size.cols);
  Row middle(size.cols);
  Row below(size.cols);
  load(0, below);
  for (int row = 0; row < size.rows; ++row) {
    std::swap(above, middle);
    std::swap(middle, below);
    if (row + 1 < size.rows) {
      load(row + 1, below);
    } else {
      below = Row(size.cols);
    }
    visit(row, above, middle, below);
  }
}

// The sides of a wall that count. One region may touch several, and counts at the first. The walls
// beside it pass for one more region, of size 0.
struct Counted {
  bool up, down, left, right;
};

// With no branch, here or in the loops below, so that the compiler does four cells at a time.
Counted count_once(int up, int down, int left, int right) {
  return {.up = true,
          .down = down != up,
          .left = ((left != up) & (left != down)) != 0,
          .right = ((right != up) & (right != down) & (right != left)) != 0};
}

int only_if(bool counts, int number) {
  return counts ? number : 0;
}

void sum_row(const Row& above, const Row& row, const Row& below, std::int32_t* __restrict reach) {
  const int cols = static_cast<int>(row.region.size()) - 2;
  for (int at = 1; at <= cols; ++at) {
    const auto [up, down, left, right] =
        count_once(above.region[at], below.region[at], row.region[at - 1], row.region[at + 1]);
    const int sum = 1 + only_if(up, above.size[at]) + only_if(down, below.size[at]) +
                    only_if(left, row.size[at - 1]) + only_if(right, row.size[at + 1]);
    reach[at - 1] = only_if(row.region[at] == no_region, sum);
  }
}

void list_row(const Row& above, const Row& row, const Row& below, Addends* __restrict addends) {
  const int cols = static_cast<int>(row.region.size()) - 2;
  for (int at = 1; at <= cols; ++at) {
    const auto [up, down, left, right] =
        count_once(above.region[at], below.region[at], row.region[at - 1], row.region[at + 1]);
    const int bits = addend_at({}) |
                     only_if(up & (above.region[at] != no_region), addend_at({.row = -1})) |
                     only_if(down & (below.region[at] != no_region), addend_at({.row = 1})) |
                     only_if(left & (row.region[at - 1] != no_region), addend_at({.col = -1})) |
                     only_if(right & (row.region[at + 1] != no_region), addend_at({.col = 1}));
    addends[at - 1] = static_cast<Addends>(only_if(row.region[at] == no_region, bits));
  }
}

}  // namespace

std::vector<std::int32_t> find_reach(Size size, const Regions& regions) {
  // Shifted by one, so that `no_region` has a size too.
  std::vector<std::int32_t> size_of(regions.sizes.size() + 1, 0);
  std::ranges::copy(regions.sizes, size_of.begin() + 1);

  std::vector<std::int32_t> reach(size.count());
  const auto load = [&](int row, Row& into) {
    for (int col = 0; col < size.cols; ++col) {
      const int region = regions.labels[row * size.cols + col];
      into.region[col + 1] = region;
      into.size[col + 1] = size_of[region + 1];
    }
  };
  for_each_row(size, load,
               [&](int row, const auto&... rows) { sum_row(rows..., &reach[row * size.cols]); });
  return reach;
}

std::vector<Addends> find_addends(Size size, std::span<const std::int32_t> labels) {
  std::vector<Addends> addends(size.count());
  const auto load = [&](int row, Row& into) {
    std::ranges::copy(labels.subspan(row * size.cols, size.cols), into.region.begin() + 1);
  };
  for_each_row(size, load,
               [&](int row, const auto&... rows) { list_row(rows..., &addends[row * size.cols]); });
  return addends;
}

Cell best_wall(std::span<const std::int32_t> reach) {
  const int most = largest_of(reach);
  return most == 0 ? -1 : static_cast<Cell>(std::ranges::find(reach, most) - reach.begin());
}

}  // namespace gridwave
