#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace gridwave {

// What a tile does to a search.
enum class Role : std::uint8_t {
  Floor,   // may be entered
  Wall,    // may not, unless the rules let it be broken
  Source,  // a wave starts here: a building, a ripe tomato, a fire
  Start,   // floor on which the path begins
  Goal,    // floor on which it ends
  Key,     // floor that gives its group of keys for good
  Door,    // floor only for one who holds its group
};

// One kind of cell. A cell holds the index of its tile in the problem's list, and where a token is
// a digit, that digit is its index.
struct Tile {
  // As the judge writes it.
  std::string_view token;
  Role role = Role::Floor;
  // What entering it adds to a path's cost.
  std::uint8_t cost = 1;
  // Tiles that belong together share a group: a key, with the doors and goals that need it, has one
  // bit of it; and so do colours that look alike.
  std::uint8_t group = 0;
  // A grid has exactly one of it.
  bool unique = false;
};

using Tiles = std::span<const Tile>;

// The index of the first tile with this role; the count of tiles if there is none.
constexpr std::uint8_t first_with(Tiles tiles, Role role) {
  return static_cast<std::uint8_t>(std::ranges::find(tiles, role, &Tile::role) - tiles.begin());
}

}  // namespace gridwave
