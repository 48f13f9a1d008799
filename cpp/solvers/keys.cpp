#include "solvers/keys.hpp"

#include <array>
#include <functional>

#include "solvers/bits.hpp"
#include "solvers/digits.hpp"

namespace gridwave {
namespace {

// Six keys make 64 sets. So one word, with a bit for each, can name any of those sets.
using KeySets = Bits;

constexpr auto subsets_of = [] {
  std::array<KeySets, 64> subsets{};
  for (int keys = 0; keys < 64; ++keys) {
    for (int fewer = 0; fewer < 64; ++fewer)
      subsets[keys] |= KeySets{(fewer & ~keys) == 0} << fewer;
  }
  return subsets;
}();

// The sets with which a tile cannot be entered. A door has one key.
KeySets barred_at(const Tile& tile) {
  if (tile.role == Role::Wall) return ~KeySets{0};
  return tile.role == Role::Door ? subsets_of[63 ^ tile.group] : 0;
}

struct KeyHolder {
  // For each slot, the sets that may not join there: they are barred, or no better than one that
  // has joined.
  KeySets* refused;
  const std::uint8_t* tile_at;
  Tiles tiles;
  std::array<int, 4> steps;

  static int fan_out() { return 4; }
  State arrive(State state) const {
    const Tile& tile = tiles[tile_at[state.slot]];
    if (tile.role == Role::Key) state.layer |= tile.group;
    return state;
  }
  bool is_goal(State state) const {
    const Tile& tile = tiles[tile_at[state.slot]];
    return tile.role == Role::Goal && holds(state.layer, tile);
  }

  void expand(State from, auto push_if) const {
    const KeySets no_better = subsets_of[from.layer];
    for (const int step : steps) {
      const KeySets before = refused[from.slot + step];
      push_if((no_better & ~before) != 0, step, 0);
      refused[from.slot + step] = before | no_better;
    }
  }
};

}  // namespace

int count_key_layers(const Grid& grid, Tiles tiles) {
  int all = 0;
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    const bool is_there =
        tiles[tile].role == Role::Key && find_digit(grid, tile) < grid.size.count();
    if (is_there) all |= tiles[tile].group;
  }
  return all + 1;
}

LayeredPath find_keyed_path(const Grid& grid, const Rules& rules, Wanted wanted) {
  const Padded padded{.size = grid.size};
  const auto tile_at = padded.pad(grid.cells, rules.wall(), std::identity());
  std::array<KeySets, 256> barred{};
  std::ranges::transform(rules.tiles, barred.begin(), barred_at);
  std::vector<KeySets> refused(padded.count());
  std::ranges::transform(tile_at, refused.begin(), [&](std::uint8_t tile) { return barred[tile]; });

  const Slot start = padded.slot_of(find_digit(grid, rules.start()));
  refused[start] = subsets_of[0];
  const KeyHolder holder{.refused = refused.data(),
                         .tile_at = tile_at.data(),
                         .tiles = rules.tiles,
                         .steps = padded.steps()};
  return find_layered_path(padded, start, holder, wanted);
}

}  // namespace gridwave
