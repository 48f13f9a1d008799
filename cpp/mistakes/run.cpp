#include "mistakes/run.hpp"

#include <algorithm>

namespace gridwave {
namespace {

constexpr int spare_visits = 300'000;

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

void run_capped(Search& search, const Setup& setup) {
  // Diagonals and jumps keep their places.
  const auto straight = std::ranges::search(search.moves, directions);
  if (!straight.empty()) std::ranges::copy(setup.order, straight.begin());
  search.follows_parents = setup.follows_parents;
  const auto entries = static_cast<int>(most_entries(setup.problem, setup.grid));
  search.frontier.reserve(entries);
  search.frontier.capacity = entries + spare_visits;
  search.run();
}

}  // namespace gridwave
