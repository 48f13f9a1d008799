#pragma once

#include <string>

#include "families/keys/search.hpp"
#include "mistakes/misprint.hpp"

// Searches with keys or a lever, each with one thing wrong.
namespace gridwave::wrong {

struct KeyUsedUp : KeySearch {
  using KeySearch::KeySearch;

  std::optional<Entry> enter(Entry from, Cell cell) const override {
    std::optional<Entry> next = KeySearch::enter(from, cell);
    if (next && tile(cell).role == Role::Door) next->layer &= ~tile(cell).group;
    return next;
  }
};

// Keeps the place of one exit, which each that is read overwrites.
struct OneExitOnly : KeySearch {
  OneExitOnly(const Problem& problem, const Grid& grid) : KeySearch(problem, grid) {
    for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
      if (tile(cell).role == Role::Goal) last = cell;
    }
  }

  bool is_goal(Entry entry) const override { return entry.cell == last; }

  Cell last = none;
};

// Takes the exit for a wall until the lever is pulled.
struct ExitBlocks : KeySearch {
  using KeySearch::KeySearch;

  std::optional<Entry> enter(Entry from, Cell cell) const override {
    const bool is_shut = tile(cell).role == Role::Goal && !holds(from.layer, tile(cell));
    return is_shut ? std::nullopt : KeySearch::enter(from, cell);
  }
};

// Adds the second leg to the first, even if it is -1.
struct SecondLegUnchecked : KeySearch {
  using KeySearch::KeySearch;

  std::string output(const Problem& problem) const {
    const int first = first_leg();
    return path.empty() && first != none ? std::to_string(first - 1) : KeySearch::output(problem);
  }

  Misprint misprint() const {
    Cell goal = grid_.size.count() - 1;
    while (goal != none && tile(goal).role != Role::Goal) --goal;
    return {.cell = goal, .wrong = std::to_string(first_leg()) + " + (-1)"};
  }

  int first_leg() const {
    for (int index = 0; index < frontier.entries(); ++index) {
      if (frontier[index].layer > 0) return frontier[index].moves();
    }
    return none;
  }
};

}  // namespace gridwave::wrong
