#include "solvers/town.hpp"

#include <algorithm>
#include <limits>

#include "solvers/regions.hpp"

namespace gridwave {

Town town_of(const Grid& grid) {
  const Runs runs(grid, {.lowest = land});
  const Regions regions{.labels = runs.labels(), .sizes = runs.sizes()};
  Town town{.padded = {.size = grid.size}};

  // For each region, how many buildings it touches before the first that it misses.
  std::vector<int> touched(regions.sizes.size(), 0);
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    if (grid.cells[cell] != building) continue;
    const int earlier = static_cast<int>(town.buildings.size());
    for_each_neighbour(grid.size, cell, [&](Cell beside) {
      const int region = regions.labels[beside];
      if (region != no_region && touched[region] == earlier) ++touched[region];
    });
    town.buildings.push_back(town.padded.slot_of(cell));
  }

  // Shifted by one, so that `no_region` has an entry too.
  std::vector<std::uint8_t> reaches_all(touched.size() + 1, 0);
  auto first_cell = regions.labels.begin();
  for (int region = 0; region < std::ssize(touched); ++region) {
    if (touched[region] != std::ssize(town.buildings)) continue;
    reaches_all[region + 1] = 1;
    town.candidates += regions.sizes[region];
    first_cell = std::find(first_cell, regions.labels.end(), region);
    town.anchors.push_back(
        town.padded.slot_of(static_cast<Cell>(first_cell - regions.labels.begin())));
  }
  town.is_candidate = town.padded.pad<std::uint8_t>(
      regions.labels, 0, [&](int region) { return reaches_all[region + 1]; });
  return town;
}

std::int64_t total_from(const Town& town, Slot candidate, std::span<const Slot> buildings) {
  Unvisited unvisited = town.is_candidate;
  std::vector<int> distance(town.padded.count(), std::numeric_limits<int>::max());
  send_wave(town.padded, unvisited, {candidate},
            [moves_to = distance.data()](Slot slot, int moves) { moves_to[slot] = moves; });
  const auto [up, down, left, right] = town.padded.steps();
  std::int64_t total = 0;
  for (const Slot at : buildings) {
    total += 1 + std::min(std::min(distance[at + up], distance[at + down]),
                          std::min(distance[at + left], distance[at + right]));
  }
  return total;
}

}  // namespace gridwave
