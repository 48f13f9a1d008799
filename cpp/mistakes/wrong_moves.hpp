#pragma once

#include <vector>

#include "grid/moves.hpp"
#include "search/search.hpp"

// Mistakes in stepping from cell to cell, which more than one kind of search can make.
namespace gridwave::wrong {

// Tests `row < cols && col < rows`. What a real program would read past the grid counts as wall.
template <class Base>
struct RowsColsSwapped : Base {
  using Base::Base;

  bool inside(Position at) const override {
    return Base::inside(at) && Base::inside({.row = at.col, .col = at.row});
  }
};

template <class Base>
struct RightAndDownOnly : Base {
  using Base::Base;

  void run() override {
    std::erase_if(this->moves, [](Position move) { return move.row < 0 || move.col < 0; });
    Base::run();
  }
};

template <class Base>
struct NoDiagonals : Base {
  using Base::Base;

  void run() override {
    std::erase_if(this->moves, [](Position move) { return move.row != 0 && move.col != 0; });
    Base::run();
  }
};

template <class Base>
struct DiagonalNeighbours : Base {
  using Base::Base;

  void run() override {
    this->moves.insert(this->moves.end(), diagonals.begin(), diagonals.end());
    Base::run();
  }
};

// Until a cell leaves the queue, each of its neighbours may put it in again.
template <class Base>
struct MarkOnPop : Base {
  using Base::Base;

  void mark(Entry /*entry*/) override {}
  void expand(Entry from) override {
    Base::mark(from);
    Base::expand(from);
  }
};

}  // namespace gridwave::wrong
