#pragma once

#include <vector>

#include "families/escape/search.hpp"
#include "solvers/escape.hpp"

// Searches for a way out, each with one thing wrong.
namespace gridwave::wrong {

// The runner joins first, and so moves into a cell just before it catches fire.
struct TieWithFire : EscapeSearch {
  using EscapeSearch::EscapeSearch;

  void begin() override {
    join_all(Role::Start, runner);
    join_all(Role::Source, fire);
    frontier.note(Action::Start, 0);
  }
};

// Compares the runner's time with a table of the fire's, in which "never" is -1 or 0.
struct UnburntIsBurning : EscapeSearch {
  UnburntIsBurning(const Problem& problem, const Grid& grid)
      : EscapeSearch(problem, grid), burns_at(find_escape(grid, problem.rules).fire) {}

  bool is_burning(Cell cell) const override {
    return burns_at[cell] == unreached || EscapeSearch::is_burning(cell);
  }

  std::vector<std::int32_t> burns_at;
};

// Keeps the place of one fire, which each that is read overwrites.
struct OneFireOnly : EscapeSearch {
  using EscapeSearch::EscapeSearch;

  void begin() override {
    Cell last = none;
    for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
      if (tile(cell).role == Role::Source) last = cell;
    }
    if (last != none) join({.cell = last, .layer = fire});
    join_all(Role::Start, runner);
    frontier.note(Action::Start, frontier.entries() - 1);
  }
};

}  // namespace gridwave::wrong
