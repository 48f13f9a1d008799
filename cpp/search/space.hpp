#pragma once

#include <optional>
#include <vector>

#include "grid/rules.hpp"
#include "search/entry.hpp"

namespace gridwave {

// Where a search may go, and at what cost. As it stands, it walks on floor and has no goal. A
// family overrides what its problems do differently.
class SearchSpace {
 public:
  // `grid` must outlive the space.
  SearchSpace(const Grid& grid, const Rules& rules)
      : moves(rules.moves.begin(), rules.moves.end()), grid_(grid), tiles_(rules.tiles) {}
  virtual ~SearchSpace() = default;

  // In the order in which they are tried.
  std::vector<Position> moves;

 protected:
  virtual bool inside(Position at) const { return grid_.size.contains(at); }
  virtual bool is_open(Cell cell) const {
    return tile(cell).role != Role::Wall && tile(cell).role != Role::Source;
  }
  virtual bool is_goal(Entry /*entry*/) const { return false; }
  // What a heap orders its entries by. A* adds an estimate of the rest of the way.
  virtual Cost priority(Entry entry) const { return entry.cost; }

  // The arrival at `cell` by one move, or nothing if the rules forbid that move.
  virtual std::optional<Entry> enter(Entry from, Cell cell) const {
    if (!is_open(cell)) return std::nullopt;
    return from.step_to(cell, from.layer, tile(cell).cost);
  }

  // The cell one move away, or `none` past the edge.
  Cell neighbour(Cell cell, Position move) const {
    const Position at = grid_.size.position_of(cell) + move;
    return inside(at) ? grid_.size.cell_at(at) : none;
  }

  const Tile& tile(Cell cell) const { return tiles_[grid_.cells[cell]]; }

  const Grid& grid_;

 private:
  Tiles tiles_;
};

}  // namespace gridwave
