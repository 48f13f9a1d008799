#include "solvers/house.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "solvers/bitboards.hpp"

namespace gridwave {
namespace {

// A slice works out the town afresh, so it must hold enough searches to be worth that.
constexpr int fewest_searches_in_slice = 32;
constexpr int cells_in_slice = 1 << 27;

// Bitboards take a few searches' time to set up and to turn into totals, and each search counts in
// all of them, however few hold a candidate. On a small grid the queue stays in cache, and is as
// quick.
bool bitboards_pay(const Town& town, std::size_t searches) {
  return searches >= 6 && town.candidates >= std::max(1 << 15, town.padded.size.count() / 8);
}

// A route is as long one way as the other, so the searches may start from either end.
int count_searches(const Town& town) {
  return std::min(static_cast<int>(town.buildings.size()), town.candidates);
}

std::span<const Slot> share(std::span<const Slot> sources, Slice slice) {
  const auto boundary = [&](std::int64_t index) {
    return sources.begin() + static_cast<int>(index * std::ssize(sources) / slice.count);
  };
  return {boundary(slice.index), boundary(slice.index + 1)};
}

void add_from_buildings(const Town& town, std::span<const Slot> buildings, Totals& totals) {
  while (bitboards_pay(town, buildings.size())) {
    const std::size_t batch = std::min<std::size_t>(buildings.size(), most_bitboard_searches);
    add_by_bitboards(town, buildings.first(batch), totals);
    buildings = buildings.subspan(batch);
  }
  for (const Slot source : buildings) {
    Unvisited unvisited = town.is_candidate;
    send_wave(town.padded, unvisited, {source},
              [total = totals.data()](Slot slot, int moves) { total[slot] += moves; });
  }
}

void add_from_candidates(const Town& town, Slice slice, Totals& totals) {
  std::vector<Slot> candidates;
  for (Slot slot = 0; slot < town.padded.count(); ++slot) {
    if (town.is_candidate[slot]) candidates.push_back(slot);
  }
  for (const Slot source : share(candidates, slice)) {
    totals[source] = static_cast<double>(total_from(town, source, town.buildings));
  }
}

}  // namespace

int count_slices(const Town& town) {
  const int searches = std::max(fewest_searches_in_slice, cells_in_slice / town.padded.count());
  return std::max(1, (count_searches(town) + searches - 1) / searches);
}

Totals sum_moves(const Town& town, Slice slice) {
  Totals totals(town.padded.count(), 0);
  if (count_searches(town) < std::ssize(town.buildings)) {
    add_from_candidates(town, slice, totals);
  } else {
    add_from_buildings(town, share(town.buildings, slice), totals);
  }
  std::ranges::transform(totals, town.is_candidate, totals.begin(),
                         [](double total, bool candidate) { return candidate ? total : no_total; });
  return town.padded.unpad(std::move(totals));
}

Totals totals_of_parts(std::vector<double> sums) {
  for (double& sum : sums) sum = std::max(sum, no_total);
  return sums;
}

House choose_spots(Totals totals) {
  std::vector<Cell> spots;
  double least = std::numeric_limits<double>::infinity();
  for (Cell cell = 0; cell < std::ssize(totals); ++cell) {
    if (totals[cell] > least || totals[cell] == no_total) continue;
    if (totals[cell] < least) spots.clear();
    least = totals[cell];
    spots.push_back(cell);
  }
  return {.totals = std::move(totals), .spots = std::move(spots)};
}

}  // namespace gridwave
