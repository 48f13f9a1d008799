#include "families/house/search.hpp"

#include <algorithm>
#include <utility>

namespace gridwave {

HouseSearch::HouseSearch(const Problem& problem, const Grid& grid)
    : Search(grid, problem.rules, 0),
      totals(grid_.cells.size()),
      reached_by_(grid_.cells.size()),
      last_wave_(grid_.cells.size()),
      candidates_(static_cast<int>(std::ranges::count(grid_.cells, problem.rules.floor()))),
      dropped_in_(grid_.cells.size(), none) {}

void HouseSearch::run() {
  for (Cell cell = 0; cell < grid_.size.count() && !frontier.full(); ++cell) {
    if (tile(cell).role == Role::Source) send_wave(cell);
  }
  for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
    if (is_candidate(cell) && (spot == none || totals[cell] < totals[spot])) spot = cell;
  }
  frontier.note(Action::Answer, spot);
}

void HouseSearch::send_wave(Cell from) {
  const int layer = waves_++;
  const int before = std::exchange(candidates_, 0);
  const int first_entry = join({.cell = from, .layer = layer});
  frontier.note(Action::Start, first_entry);
  explore();
  drop(first_entry, before - candidates_);
}

void HouseSearch::mark(Entry entry) {
  last_wave_[entry.cell] = waves_;
  totals[entry.cell] += entry.moves();
  total_so_far_.push_back(static_cast<int>(totals[entry.cell]));
  if (++reached_by_[entry.cell] == waves_ && is_land(entry.cell)) ++candidates_;
}

void HouseSearch::drop(int first_entry, int lost) {
  frontier.note(Action::Drop, first_entry, lost);
  if (lost == 0) return;
  for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
    const bool is_missed = is_land(cell) && !is_candidate(cell);
    if (is_missed && dropped_in_[cell] == none) dropped_in_[cell] = waves_ - 1;
  }
}

void HouseSearch::annotate(Fields& fields) {
  fields.add("total", std::move(total_so_far_));
  fields.add("droppedIn", std::move(dropped_in_));
}

}  // namespace gridwave
