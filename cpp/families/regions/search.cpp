#include "families/regions/search.hpp"

#include <algorithm>
#include <array>

namespace gridwave {

RegionSearch::RegionSearch(const Problem& problem, const Grid& grid)
    : Search(grid, problem.rules, 0),
      labels(grid_.cells.size(), none),
      numbers(grid_.cells.size(), 0),
      problem_(problem) {}

void RegionSearch::run() {
  find_regions();
  const Cell best = regions::opens_a_wall(problem_) ? number_walls() : none;
  frontier.note(Action::Answer, problem_.output == Output::LargestJoined ? best : none);
}

void RegionSearch::find_regions() {
  for (Cell cell = 0; cell < grid_.size.count() && !frontier.full(); ++cell) {
    if (is_open(cell) && !is_visited({.cell = cell})) flood(cell);
  }
}

void RegionSearch::flood(Cell first) {
  const int label = static_cast<int>(sizes.size());
  sizes.push_back(0);
  frontier.note(Action::Start, join({.cell = first, .layer = label}));
  explore();
}

void RegionSearch::expand(Entry from) {
  ++sizes[from.layer];
  Search::expand(from);
}

Cell RegionSearch::number_walls() {
  Cell best = none;
  addends_.resize(grid_.cells.size());
  for (Cell cell = 0; cell < grid_.size.count() && !frontier.full(); ++cell) {
    // The grid as given says what is a wall, whatever a wrong search has come to believe.
    if (tile(cell).role == Role::Wall) {
      numbers[cell] = keep(reach(cell));
      frontier.note(Action::Wall, cell, numbers[cell]);
      if (best == none || numbers[cell] > numbers[best]) best = cell;
    }
    const bool ends_row = (cell + 1) % grid_.size.cols == 0;
    if (ends_row) frontier.rest();
  }
  return best;
}

// A region may touch the wall on several sides, and counts once.
int RegionSearch::reach(Cell wall) {
  std::array<int, 8> counted{};
  auto end = counted.begin();
  int cells = 0;
  const auto add = [&](Position side, int size) {
    cells += size;
    addends_[wall] = static_cast<Addends>(addends_[wall] | addend_at(side));
  };
  if (counts_itself()) add({.row = 0, .col = 0}, 1);
  for (const Position move : moves) {
    const Cell cell = neighbour(wall, move);
    const int label = cell == none ? none : labels[cell];
    const auto is_repeat = [&](int earlier) { return same_region(earlier, label); };
    if (label == none || std::any_of(counted.begin(), end, is_repeat)) continue;
    *end++ = label;
    add(move, sizes[label]);
  }
  return cells;
}

}  // namespace gridwave
