#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "search/queue.hpp"

namespace gridwave {

// What the three textbook searches share. They are written to be read and played back; the tuned
// code is in `cpp/solvers`. Each decision that learners get wrong is a virtual function, so that a
// classic mistake in `cpp/mistakes` is the same search with one decision changed.
class Search {
 public:
  // `grid` must outlive the search. `open` is the digit that it walks on.
  Search(const Grid& grid, std::uint8_t open) : grid_(grid), open_(open) {}
  virtual ~Search() = default;

  Size size() const { return grid_.size; }

  // The neighbours to try, in order.
  std::vector<Position> steps{directions.begin(), directions.end()};
  RecordedQueue queue;

 protected:
  virtual bool inside(Position at) const { return grid_.size.contains(at); }
  virtual bool is_open(Cell cell) const { return grid_.cells[cell] == open_; }

  // The cell one step away, or `none` past the edge.
  Cell neighbour(Cell cell, Position step) const {
    const Position at = grid_.size.position_of(cell) + step;
    return inside(at) ? grid_.size.cell_at(at) : none;
  }

  const Grid& grid_;

 private:
  std::uint8_t open_;
};

}  // namespace gridwave
