#include "search/house_search.hpp"

#include <algorithm>

namespace gridwave {

HouseSearch::HouseSearch(const Grid& grid)
    : Search(grid, land),
      totals(grid.cells.size()),
      reached_by_(grid.cells.size()),
      last_wave_(grid.cells.size()),
      candidates_(static_cast<int>(std::ranges::count(grid.cells, land))) {}

void HouseSearch::run() {
  for (Cell cell = 0; cell < grid_.size.count() && !queue.full(); ++cell) {
    if (grid_.cells[cell] == building) send_wave(cell);
  }
  for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
    if (is_candidate(cell) && (spot == none || totals[cell] < totals[spot])) spot = cell;
  }
  queue.note(Action::Answer, spot);
}

void HouseSearch::send_wave(Cell from) {
  const int layer = waves_++;
  const int first_entry = join({.cell = from, .layer = layer});
  queue.note(Action::Start, first_entry);

  int kept = 0;
  while (queue.has_next()) {
    const Entry entry = queue.pop();
    totals[entry.cell] += entry.depth;
    if (++reached_by_[entry.cell] == waves_ && is_land(entry.cell)) ++kept;
    for (const Position step : steps) {
      const Cell cell = neighbour(entry.cell, step);
      if (cell != none && is_open(cell) && !is_visited(cell)) join(entry.step_to(cell, layer));
    }
    queue.note(Action::Take, entry.index);
  }
  drop(first_entry, candidates_ - kept);
  candidates_ = kept;
}

int HouseSearch::join(Entry entry) {
  last_wave_[entry.cell] = waves_;
  return queue.push(entry);
}

}  // namespace gridwave
