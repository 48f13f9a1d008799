#include "search/region_search.hpp"

#include <algorithm>
#include <array>

namespace gridwave {

RegionSearch::RegionSearch(const Grid& grid, std::uint8_t open, WallNumber wanted)
    : Search(grid, open),
      labels(grid.cells.size(), none),
      numbers(grid.cells.size(), 0),
      wanted_(wanted) {}

void RegionSearch::run() {
  find_regions();
  const Cell best_wall = wanted_ == WallNumber::None ? none : number_walls();
  queue.note(Action::Answer, wanted_ == WallNumber::Reach ? best_wall : none);
}

void RegionSearch::find_regions() {
  for (Cell cell = 0; cell < grid_.size.count() && !queue.full(); ++cell) {
    if (is_open(cell) && !is_visited(cell)) flood(cell);
  }
}

void RegionSearch::flood(Cell first) {
  const int label = static_cast<int>(sizes.size());
  sizes.push_back(0);
  queue.note(Action::Start, join({.cell = first, .layer = label}));
  while (queue.has_next()) {
    const Entry entry = queue.pop();
    ++sizes[label];
    expand(entry);
    queue.note(Action::Take, entry.index);
  }
}

void RegionSearch::expand(Entry from) {
  for (const Position step : steps) {
    const Cell cell = neighbour(from.cell, step);
    if (cell != none && is_open(cell) && !is_visited(cell)) join(from.step_to(cell, from.layer));
  }
}

int RegionSearch::join(Entry entry) {
  mark(entry);
  return queue.push(entry);
}

Cell RegionSearch::number_walls() {
  Cell best = none;
  for (Cell cell = 0; cell < grid_.size.count() && !queue.full(); ++cell) {
    // The grid as given says what is a wall, whatever a wrong search has come to believe.
    if (!Search::is_open(cell)) {
      numbers[cell] = keep(reach(cell));
      queue.note(Action::Wall, cell, numbers[cell]);
      if (best == none || numbers[cell] > numbers[best]) best = cell;
    }
    const bool ends_row = (cell + 1) % grid_.size.cols == 0;
    if (ends_row) queue.rest();
  }
  return best;
}

// A region may touch the wall on several sides, and counts once.
int RegionSearch::reach(Cell wall) {
  std::array<int, 8> counted{};
  auto end = counted.begin();
  int cells = 1;
  for (const Position step : steps) {
    const Cell cell = neighbour(wall, step);
    const int label = cell == none ? none : labels[cell];
    const auto is_repeat = [&](int earlier) { return same_region(earlier, label); };
    if (label == none || std::any_of(counted.begin(), end, is_repeat)) continue;
    *end++ = label;
    cells += sizes[label];
  }
  return cells;
}

}  // namespace gridwave
