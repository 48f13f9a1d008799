#pragma once

#include <string>
#include <vector>

#include "problems/problem.hpp"
#include "search/route_search.hpp"

// Mistakes that any search for a route can make.
namespace gridwave::wrong {

// The first arrival claims the cell in every layer, though a later one may have more left to use.
template <class Base>
struct FlatVisited : Base {
  using Base::Base;

  bool is_visited(Entry entry) const override { return visited[entry.cell]; }
  void mark(Entry entry) override {
    visited[entry.cell] = true;
    Base::mark(entry);
  }

  std::vector<bool> visited = std::vector<bool>(this->grid_.cells.size());
};

// Looks for the goal among neighbours only, and the start is nobody's neighbour.
template <class Base>
struct StartIsGoal : Base {
  using Base::Base;

  bool is_goal(Entry entry) const override { return entry.parent != none && Base::is_goal(entry); }
};

template <class Base>
struct MovesNotCells : Base {
  using Base::Base;

  std::string output(const Problem& problem) const {
    return this->path.empty() ? Base::output(problem) : std::to_string(this->path.size() - 1);
  }
};

template <class Base>
struct CellsNotMoves : Base {
  using Base::Base;

  std::string output(const Problem& problem) const {
    std::string text = Base::output(problem);
    if (this->path.empty()) return text;
    const std::string count = std::to_string(this->path.size() - 1);
    return text.replace(text.find(count), count.size(), std::to_string(this->path.size()));
  }
};

}  // namespace gridwave::wrong
