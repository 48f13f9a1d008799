#include "solvers/keys.hpp"

#include "solvers/digits.hpp"

namespace gridwave {

int count_key_layers(const Grid& grid, Tiles tiles) {
  int all = 0;
  for (const std::uint8_t tile : grid.cells)
    all |= tiles[tile].role == Role::Key ? tiles[tile].group : 0;
  return all + 1;
}

LayeredPath find_keyed_path(const Grid& grid, const Rules& rules) {
  const auto tile_at = [&](Cell cell) -> const Tile& { return rules.tiles[grid.cells[cell]]; };
  return find_layered_path(
      grid.size.count(), count_key_layers(grid, rules.tiles),
      {.cell = find_digit(grid, rules.start()), .layer = 0},
      [&](State state) {
        return tile_at(state.cell).role == Role::Goal && holds(state.layer, tile_at(state.cell));
      },
      [&](State from, auto reach) {
        for_each_neighbour(grid.size, from.cell, [&](Cell cell) {
          const Tile& tile = tile_at(cell);
          if (tile.role == Role::Wall || (tile.role == Role::Door && !holds(from.layer, tile)))
            return;
          reach({.cell = cell, .layer = from.layer | (tile.role == Role::Key ? tile.group : 0)});
        });
      });
}

}  // namespace gridwave
