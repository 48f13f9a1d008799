#include "solvers/moves.hpp"

#include <utility>

namespace gridwave {
namespace {

struct Jumper {
  // For each slot, the fewest jumps with which it has joined the queue. Only fewer may join again,
  // so a wall holds 0.
  std::int16_t* fewest;
  std::span<const int> moves;
  std::span<const int> jumps;
  int budget;
  Slot goal;

  int fan_out() const { return static_cast<int>(moves.size() + jumps.size()); }
  static State arrive(State state) { return state; }
  bool is_goal(State state) const { return state.slot == goal; }

  void expand(State from, auto push_if) const {
    const auto try_all = [&](std::span<const int> steps, int jumped) {
      const int made = from.layer + jumped;
#pragma GCC unroll 4
      for (const int step : steps) {
        if (made >= fewest[from.slot + step]) continue;
        fewest[from.slot + step] = static_cast<std::int16_t>(made);
        push_if(true, step, jumped);
      }
    };
    try_all(moves, 0);
    if (from.layer < budget) try_all(jumps, 1);
  }
};

}  // namespace

LayeredPath find_jumping_path(const Grid& grid, const Rules& rules, int budget, Wanted wanted) {
  // As thick as a knight's move is long.
  const Padded padded{.size = grid.size, .border = 2};
  auto fewest = padded.pad<std::int16_t>(
      grid.cells, 0, [floor = rules.floor(), too_many = budget + 1](std::uint8_t tile) {
        return tile == floor ? too_many : 0;
      });
  const Slot start = padded.slot_at(grid.start_or_corner());
  if (std::exchange(fewest[start], 0) == 0) {
    return {.distance = Sink(padded, wanted != Wanted::Answer, unreached).cells()};
  }
  const std::vector<int> moves = padded.steps(rules.moves);
  const std::vector<int> jumps = padded.steps(rules.jumps);
  const Jumper jumper{.fewest = fewest.data(),
                      .moves = moves,
                      .jumps = jumps,
                      .budget = budget,
                      .goal = padded.slot_at(grid.goal_or_corner())};
  return find_layered_path(padded, budget + 1, start, jumper, wanted);
}

}  // namespace gridwave
