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

bool same_step(const Recording& one, const Recording& other, int step) {
  return one.action[step] == other.action[step] && one.subject[step] == other.subject[step] &&
         one.value[step] == other.value[step] && one.taken[step] == other.taken[step] &&
         one.joined[step] == other.joined[step];
}

bool same_entry(const Recording& one, const Recording& other, int entry) {
  return one.cell[entry] == other.cell[entry] && one.layer[entry] == other.layer[entry] &&
         one.depth[entry] == other.depth[entry];
}

}  // namespace

std::span<const Order> all_orders() {
  return orders;
}

Run run_textbook(const Attempt& attempt) {
  return perform_by_solver<PathSearch, RegionSearch>(attempt);
}

int parting(const Run& one, const Run& other) {
  // Each recording ends in its only Answer, so the shorter cannot be the start of the longer.
  const int steps = std::min(one.recording.steps(), other.recording.steps());
  int entry = 0;
  for (int step = 0; step < steps; ++step) {
    if (!same_step(one.recording, other.recording, step)) return step;
    for (; entry < one.recording.joined[step]; ++entry) {
      if (!same_entry(one.recording, other.recording, entry)) return step;
    }
  }
  return one.output == other.output ? none : steps - 1;
}

}  // namespace gridwave
