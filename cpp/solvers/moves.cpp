#include "solvers/moves.hpp"

namespace gridwave {

LayeredPath find_jumping_path(const Grid& grid, const Rules& rules, int budget) {
  const Size size = grid.size;
  const std::uint8_t floor = rules.floor();
  if (grid[grid.start_or_corner()] != floor) {
    return {.distance = std::vector<std::int32_t>(size.count(), unreached)};
  }
  return find_layered_path(
      size.count(), budget + 1, {.cell = size.cell_at(grid.start_or_corner()), .layer = 0},
      [goal = size.cell_at(grid.goal_or_corner())](State state) { return state.cell == goal; },
      [&](State from, auto reach) {
        const Position at = size.position_of(from.cell);
        const auto try_all = [&](std::span<const Position> moves, int layer) {
          for (const Position move : moves) {
            if (!size.contains(at + move) || grid[at + move] != floor) continue;
            reach({.cell = size.cell_at(at + move), .layer = layer});
          }
        };
        try_all(rules.moves, from.layer);
        if (from.layer < budget) try_all(rules.jumps, from.layer + 1);
      });
}

}  // namespace gridwave
