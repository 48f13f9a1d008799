#include "solvers/spread.hpp"

#include "solvers/digits.hpp"
#include "solvers/wave.hpp"

namespace gridwave {

Spread find_spread(const Grid& grid, std::uint8_t open, std::uint8_t source) {
  const Padded padded{grid.size};
  Unvisited unvisited =
      padded.pad<std::uint8_t>(grid.cells, 0, [open](std::uint8_t digit) { return digit == open; });
  std::vector<std::int32_t> distance(padded.count(), unreached);
  int farthest = 0;
  send_wave(padded, unvisited, padded.slots_of(cells_holding(grid, source)),
            [moves_to = distance.data(), &farthest](Slot slot, int moves) {
              moves_to[slot] = farthest = moves;
            });

  Spread spread{.distance = padded.unpad(std::move(distance))};
  spread.missed =
      cells_holding({.size = grid.size, .cells = padded.unpad(std::move(unvisited))}, 1);
  for (Cell cell = 0; farthest > 0 && cell < grid.size.count(); ++cell) {
    if (spread.distance[cell] == farthest) spread.last.push_back(cell);
  }
  return spread;
}

}  // namespace gridwave
