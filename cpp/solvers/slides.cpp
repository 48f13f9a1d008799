// Every cell of a run between two walls slides to the same two ends. So a run is swept once, from
// the first stop on it that leaves the queue, and the other stops on it have nothing to add.
#include "solvers/slides.hpp"

#include <algorithm>

#include "solvers/digits.hpp"
#include "solvers/padded.hpp"

namespace gridwave {
namespace {

// A slot's flags.
constexpr std::uint8_t blocked = 1, stopped = 2, column_swept = 4, row_swept = 8;

struct Stop {
  Slot slot;
  // Its parent's place in the queue.
  int parent;
  int moves;
};

}  // namespace

LayeredPath find_sliding_path(const Grid& grid, const Rules& rules, Wanted wanted) {
  const Padded padded{.size = grid.size};
  auto flags = padded.pad<std::uint8_t>(
      grid.cells, blocked, [wall = rules.wall()](std::uint8_t tile) { return tile == wall; });
  std::vector<Stop> queue{
      {.slot = padded.slot_of(find_digit(grid, rules.start())), .parent = unreached, .moves = 0}};
  flags[queue.front().slot] |= stopped;
  const Slot goal = padded.slot_of(find_digit(grid, first_with(rules.tiles, Role::Goal)));

  for (int head = 0; head < std::ssize(queue); ++head) {
    const Stop from = queue[head];
    if (from.slot == goal && wanted == Wanted::Answer) return {.moves = from.moves};
    const auto sweep = [&, flag = flags.data()](int stride, std::uint8_t swept) {
      if (flag[from.slot] & swept) return;
      for (const int step : {-stride, stride}) {
        Slot slot = from.slot;
        while (flag[slot + step] != blocked) flag[slot += step] |= swept;
        if (flag[slot] & stopped) continue;
        flag[slot] |= stopped;
        queue.push_back({.slot = slot, .parent = head, .moves = from.moves + 1});
      }
    };
    sweep(padded.stride(), column_swept);
    sweep(1, row_swept);
  }

  if (wanted == Wanted::Answer) return {};
  LayeredPath path{.distance = std::vector<std::int32_t>(grid.size.count(), unreached)};
  for (const Stop& stop : queue) path.distance[padded.cell_of(stop.slot)] = stop.moves;
  if (!(flags[goal] & stopped)) return path;
  int at = static_cast<int>(std::ranges::find(queue, goal, &Stop::slot) - queue.begin());
  path.moves = queue[at].moves;
  for (; at != unreached; at = queue[at].parent)
    path.cells.push_back(padded.cell_of(queue[at].slot));
  std::ranges::reverse(path.cells);
  path.layers.resize(path.cells.size());
  return path;
}

}  // namespace gridwave
