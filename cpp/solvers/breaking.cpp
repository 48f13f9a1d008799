// The textbook search visits a cell once for each count of broken walls. But a visit that comes no
// sooner than another, and has no more breaks left, can do nothing that the other could not. So
// this search keeps one number for each cell, the most breaks left on arriving there, and drops
// every visit that does not beat it.
//
// On a shortest path with the fewest breaks no visit is dropped, since the visit that beat it would
// lead to a better path. So the tie rule finds the same path here as in the textbook search.
#include <algorithm>
#include <limits>
#include <memory>

#include "solvers/path.hpp"
#include "solvers/wave.hpp"

namespace gridwave {
namespace {

// Breaks left × 4, plus 3 less the direction of the cell before. The larger of two arrivals has
// more breaks left or, failing that, the direction that wins a tie.
using Arrival = std::int16_t;

constexpr Arrival arrival(int breaks_left, int way_back) {
  return static_cast<Arrival>(breaks_left * 4 + 3 - way_back);
}
constexpr int breaks_left_of(Arrival arrived) {
  return arrived >> 2;
}
constexpr int way_back_of(Arrival arrived) {
  return 3 - (arrived & 3);
}

class BreakingSearch {
 public:
  BreakingSearch(const PathQuery& query, int budget)
      : padded_{.size = query.grid.size},
        budget_(budget),
        fills_(query.wanted == Wanted::Fields),
        start_(padded_.slot_at(query.start)),
        goal_(padded_.slot_at(query.goal)),
        wall_(padded_.pad<std::uint8_t>(
            query.grid.cells, 0,
            [open = query.open](std::uint8_t digit) { return digit != open; })),
        // What the first arrival must beat: a wall takes one break, and the border takes too many.
        best_(padded_.pad(query.grid.cells, std::numeric_limits<Arrival>::max(),
                          [open = query.open](std::uint8_t digit) {
                            return arrival(digit == open ? -1 : 0, 0);
                          })),
        first_moves_(padded_, fills_, unreached),
        last_moves_(padded_, fills_, unreached) {
    if (query.wanted == Wanted::Answer) return;
    way_back_ = std::make_unique_for_overwrite<std::uint8_t[]>(state(padded_.count(), 0));
  }

  Path run() && {
    if (budget_ >= wall_[start_]) explore();
    Path path{.moves = moves_to_goal_};
    if (way_back_ && moves_to_goal_ != unreached) walk_back(path);
    if (!fills_) return path;
    path.sparing_breaks = padded_.unpad(fewest_breaks());
    path.distance = std::move(first_moves_).cells();
    path.sparing_distance = std::move(last_moves_).cells();
    return path;
  }

 private:
  std::size_t state(Slot slot, int breaks_left) const { return slot * (budget_ + 1) + breaks_left; }

  // Colour the grid like a chessboard: a level lies on one colour and pushes only onto the other.
  // So a cell's best arrival holds still during its own level, and the queue needs only the cell.
  [[gnu::flatten, gnu::noinline]] void explore() {
    const auto steps = padded_.steps();
    // Local copies: a compiler must assume that a store of a byte may change any member.
    const std::uint8_t* const wall = wall_.data();
    Arrival* const best = best_.data();
    const auto first_moves = first_moves_.writer();
    const auto last_moves = last_moves_.writer();
    std::uint8_t* const way_back = way_back_.get();
    const int layers = budget_ + 1;

    best[start_] = arrival(budget_, 0);
    Levels levels({start_}, steps.size());
    for (int moves = 0;; ++moves) {
      if (levels.advance().empty() || (moves_to_goal_ != unreached && !fills_)) return;
      if (const int left = breaks_left_of(best[goal_]) - wall[goal_];
          left >= 0 && moves_to_goal_ == unreached) {
        moves_to_goal_ = moves;
        left_at_goal_ = left;
      }
      levels.for_each([&](Slot slot, auto is_steady) {
        const Arrival arrived = best[slot];
        const int breaks_left = breaks_left_of(arrived) - wall[slot];
        if (way_back) {
          way_back[slot * layers + breaks_left] = way_back_of(arrived);
          first_moves.lower(slot, moves);
          last_moves(slot, moves);
        }
        for (int way = 0; way < 4; ++way) {
          // The way back from `next` to here is `way`.
          const Slot next = slot - steps[way];
          const Arrival rival = best[next];
          if (is_steady && arrival(breaks_left, way) <= rival) continue;
          // Only more breaks left can beat the rival even by the direction that loses ties.
          levels.push_if(arrival(breaks_left, 3) > rival, next);
          best[next] = std::max(rival, arrival(breaks_left, way));
        }
      });
    }
  }

  void walk_back(Path& path) const {
    const auto steps = padded_.steps();
    path.cells = std::vector<Cell>(moves_to_goal_ + 1);
    path.broken = std::vector<Cell>(budget_ - left_at_goal_);
    Slot slot = goal_;
    int breaks_left = left_at_goal_;
    for (int moves = moves_to_goal_; moves >= 0; --moves) {
      const int way = way_back_[state(slot, breaks_left)];
      path.cells[moves] = padded_.cell_of(slot);
      if (wall_[slot]) path.broken[budget_ - ++breaks_left] = path.cells[moves];
      slot += steps[way];
    }
  }

  // Each visit to a cell has more breaks left than the one before, so the last has broken fewest.
  std::vector<std::int16_t> fewest_breaks() {
    std::ranges::transform(best_, wall_, best_.begin(), [budget = budget_](Arrival best, int wall) {
      const int breaks_left = breaks_left_of(best) - wall;
      return static_cast<std::int16_t>(breaks_left < 0 ? unreached : budget - breaks_left);
    });
    return std::move(best_);
  }

  Padded padded_;
  int budget_;
  bool fills_;
  Slot start_;
  Slot goal_;
  int moves_to_goal_ = unreached;
  int left_at_goal_ = 0;
  std::vector<std::uint8_t> wall_;
  std::vector<Arrival> best_;
  Sink<std::int32_t> first_moves_;
  Sink<std::int32_t> last_moves_;
  // For each state visited, the direction of the cell before. The rest is never read.
  std::unique_ptr<std::uint8_t[]> way_back_;
};

}  // namespace

Path find_breaking_path(const PathQuery& query, int budget) {
  if (budget > 0) return BreakingSearch(query, budget).run();
  Path path = find_path(query);
  path.sparing_distance = path.distance;
  path.sparing_breaks = std::vector<std::int16_t>(path.distance.size());
  std::ranges::transform(path.distance, path.sparing_breaks.begin(),
                         [](int moves) { return moves == unreached ? unreached : 0; });
  return path;
}

}  // namespace gridwave
