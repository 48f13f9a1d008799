#include "mistakes/run.hpp"

#include <algorithm>

namespace gridwave {
namespace {

constexpr auto orders = [] {
  std::array<Order, 24> all;
  std::array ranks{0, 1, 2, 3};
  for (Order& order : all) {
    std::ranges::transform(ranks, order.begin(), [](int rank) { return directions[rank]; });
    std::ranges::next_permutation(ranks);
  }
  return all;
}();

}  // namespace

std::span<const Order> all_orders() {
  return orders;
}

Run run_textbook(const Attempt& attempt) {
  return perform_by_solver<PathSearch, RegionSearch>(attempt);
}

}  // namespace gridwave
