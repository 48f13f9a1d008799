#include "solvers/spread.hpp"

#include <algorithm>
#include <functional>

#include "solvers/digits.hpp"
#include "solvers/wave.hpp"

namespace gridwave {

Spread find_spread(const Grid& grid, const Rules& rules, Wanted wanted) {
  const Padded padded{.size = grid.size};
  Unvisited unvisited = padded.pad<std::uint8_t>(
      grid.cells, 0, [open = rules.floor()](std::uint8_t digit) { return digit == open; });
  const bool fills = wanted == Wanted::Fields;
  Sink<std::int32_t> distance(padded, fills, unreached);
  const int farthest =
      send_wave(padded, unvisited, slots_holding(grid, rules.source()), distance.writer());

  const bool misses =
      std::ranges::fold_left(unvisited, std::uint8_t{0}, std::bit_or<std::uint8_t>()) != 0;
  Spread spread{.days = misses ? unreached : std::max(farthest, 0),
                .distance = std::move(distance).cells()};
  if (!fills) return spread;
  if (misses) {
    spread.missed =
        cells_holding({.size = grid.size, .cells = padded.unpad(std::move(unvisited))}, 1);
  }
  for (Cell cell = 0; farthest > 0 && cell < grid.size.count(); ++cell) {
    if (spread.distance[cell] == farthest) spread.last.push_back(cell);
  }
  return spread;
}

}  // namespace gridwave
