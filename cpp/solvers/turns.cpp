// Dijkstra's search with no heap. A move has one of only two prices, and entries leave in order of
// cost, so those that went straight on join in order of cost too, and so do those that turned. Two
// plain queues hold them, and the cheapest entry is at the front of one or the other.
#include "solvers/turns.hpp"

#include <algorithm>
#include <queue>

#include "solvers/padded.hpp"
#include "solvers/unreached.hpp"

namespace gridwave {
namespace {

// A state is a slot and the direction of the move into it: slot * 4 + direction.
struct Arrival {
  int state;
  int cost;
};

using Queue = std::queue<Arrival>;

// As unsigned, `unreached` is dearer than any cost.
bool is_cheaper(int cost, int than) {
  return static_cast<unsigned>(cost) < static_cast<unsigned>(than);
}

}  // namespace

CheapestPath find_turning_path(const Grid& grid, const Rules& rules, Wanted wanted) {
  const Padded padded{.size = grid.size};
  const auto steps = padded.steps();
  const int step_cost = rules.tiles[rules.floor()].cost;
  const Slot start = padded.slot_at(grid.start_or_corner());
  const Slot goal = padded.slot_at(grid.goal_or_corner());
  const auto is_open = padded.pad<std::uint8_t>(
      grid.cells, 0, [floor = rules.floor()](std::uint8_t tile) { return tile == floor; });

  std::vector<std::int32_t> cost(4 * padded.count(), unreached);
  // For each state, the direction of the move before.
  std::vector<std::uint8_t> came(cost.size());
  Queue straight;
  Queue turned;
  const auto try_move = [&](Arrival from, int direction, int price, Queue& queue) {
    const Slot slot = from.state / 4 + steps[direction];
    const Arrival next{.state = slot * 4 + direction, .cost = from.cost + price};
    if (!is_open[slot] || !is_cheaper(next.cost, cost[next.state])) return;
    cost[next.state] = next.cost;
    came[next.state] = from.state % 4;
    queue.push(next);
  };

  // The first move is no turn, whichever way it goes.
  for (int direction = 0; direction < 4 && is_open[start]; ++direction) {
    cost[start * 4 + direction] = 0;
    try_move({.state = start * 4, .cost = 0}, direction, step_cost, straight);
  }
  int last = start == goal && is_open[start] ? start * 4 : unreached;
  const bool fills = wanted == Wanted::Fields;
  while ((fills || last == unreached) && !(straight.empty() && turned.empty())) {
    // Of two that cost the same, the one that turned joined first.
    const bool takes_turn =
        !turned.empty() && (straight.empty() || turned.front().cost <= straight.front().cost);
    Queue& queue = takes_turn ? turned : straight;
    const Arrival from = queue.front();
    queue.pop();
    if (from.cost > cost[from.state]) continue;
    if (last == unreached && from.state / 4 == goal) last = from.state;
    const int direction = from.state % 4;
    try_move(from, direction, step_cost, straight);
    const int aside = direction < 2 ? 2 : 0;
    try_move(from, aside, step_cost + rules.turn_cost, turned);
    try_move(from, aside + 1, step_cost + rules.turn_cost, turned);
  }

  CheapestPath path{.total = last == unreached ? unreached : cost[last]};
  if (!fills) return path;
  for (int state = last; state != unreached;) {
    const Slot slot = state / 4;
    path.cells.push_back(padded.cell_of(slot));
    state = slot == start ? unreached : (slot - steps[state % 4]) * 4 + came[state];
  }
  std::ranges::reverse(path.cells);
  path.cost_by_direction.reserve(4 * grid.cells.size());
  for (int row = 0; row < grid.size.rows; ++row) {
    const auto first = cost.begin() + 4 * padded.slot_at({.row = row});
    path.cost_by_direction.insert(path.cost_by_direction.end(), first, first + 4 * grid.size.cols);
  }
  path.cost = std::vector<std::int32_t>(grid.size.count());
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    const auto first = path.cost_by_direction.begin() + 4 * cell;
    path.cost[cell] = *std::min_element(first, first + 4, is_cheaper);
  }
  return path;
}

}  // namespace gridwave
