#include "solvers/moves.hpp"

#include <array>
#include <utility>

namespace gridwave {
namespace {

template <std::size_t MoveCount, std::size_t JumpCount>
struct Jumper {
  // For each slot, the fewest jumps with which it has joined the queue. Only fewer may join again,
  // so a wall holds 0.
  std::int16_t* fewest;
  // A step that the rules lack is 0, which leads nowhere new.
  std::array<int, MoveCount> moves{};
  std::array<int, JumpCount> jumps{};
  int budget;
  Slot goal;

  static int fan_out() { return MoveCount + JumpCount; }
  static State arrive(State state) {
    return {.slot = state.slot, .layer = JumpCount ? state.layer : 0};
  }
  bool is_goal(State state) const { return state.slot == goal; }

  void expand(State from, auto push_if) const {
    // Of so many moves few lead anywhere new, so a branch is quicker here than a push for each.
    const auto try_step = [&](int step, int jumped) {
      std::int16_t& rival = fewest[from.slot + step];
      if (from.layer + jumped >= rival) return;
      rival = static_cast<std::int16_t>(from.layer + jumped);
      push_if(true, step, jumped);
    };
    for (const int step : moves) try_step(step, 0);
    if (from.layer == budget) return;
    for (const int step : jumps) try_step(step, 1);
  }
};

// The counts are fixed, so that the loops over moves are unrolled.
template <std::size_t MoveCount, std::size_t JumpCount>
LayeredPath search(const Grid& grid, const Rules& rules, int budget, Wanted wanted) {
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
  Jumper<MoveCount, JumpCount> jumper{
      .fewest = fewest.data(), .budget = budget, .goal = padded.slot_at(grid.goal_or_corner())};
  const auto step_of = [&](Position move) { return move.row * padded.stride() + move.col; };
  std::ranges::transform(rules.moves, jumper.moves.begin(), step_of);
  std::ranges::transform(rules.jumps, jumper.jumps.begin(), step_of);
  return find_layered_path(padded, start, jumper, wanted);
}

}  // namespace

LayeredPath find_jumping_path(const Grid& grid, const Rules& rules, int budget, Wanted wanted) {
  return (rules.jumps.empty() ? search<8, 0> : search<4, 8>)(grid, rules, budget, wanted);
}

}  // namespace gridwave
