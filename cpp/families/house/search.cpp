#include "families/house/search.hpp"

#include <algorithm>
#include <utility>

namespace gridwave {

HouseSearch::HouseSearch(const Problem& problem, const Grid& grid)
    : Search(grid, problem.rules, 0),
      totals(grid_.cells.size()),
      reached_by_(grid_.cells.size()),
      last_wave_(grid_.cells.size()),
      candidates_(static_cast<int>(std::ranges::count(grid_.cells, problem.rules.floor()))) {}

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

void HouseSearch::expand(Entry from) {
  totals[from.cell] += from.moves();
  if (++reached_by_[from.cell] == waves_ && is_land(from.cell)) ++candidates_;
  Search::expand(from);
}

}  // namespace gridwave
