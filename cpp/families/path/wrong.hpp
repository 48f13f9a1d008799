#pragma once

#include <algorithm>
#include <string>

#include "families/path/search.hpp"
#include "mistakes/misprint.hpp"

// Breadth-first searches for a path, each with one thing wrong.
namespace gridwave::wrong {

// Tries the walls around a cell only if no open neighbour is new to the search.
struct BreakWhenStuck : PathSearch {
  using PathSearch::PathSearch;

  void expand(Entry from) override {
    const auto leads_to_open = [&](Position move) {
      const Cell cell = neighbour(from.cell, move);
      return cell != none && is_open(cell);
    };
    const bool stuck = std::ranges::none_of(moves, [&](Position move) {
      return leads_to_open(move) && !reached[neighbour(from.cell, move)];
    });
    for (const Position move : moves) {
      if (stuck || leads_to_open(move)) try_move(from, move);
    }
  }

  void mark(Entry entry) override {
    reached[entry.cell] = true;
    PathSearch::mark(entry);
  }

  std::vector<bool> reached = std::vector<bool>(grid_.cells.size());
};

// Prints the goal's distance from a table that began as zeros.
struct ZeroForNoPath : PathSearch {
  using PathSearch::PathSearch;

  std::string output(const Problem& problem) const {
    return path.empty() ? "0" : PathSearch::output(problem);
  }
  Misprint misprint() const { return {.cell = goal_}; }
};

// Prints the letters in the order in which the walk back meets them.
struct PathBackwards : PathSearch {
  using PathSearch::PathSearch;

  std::string output(const Problem& problem) const {
    std::string text = PathSearch::output(problem);
    if (!path.empty()) std::reverse(text.end() - (std::ssize(path) - 1), text.end());
    return text;
  }

  // The first cell from which its letters lead another way.
  Misprint misprint() const {
    if (path.empty()) return {};
    const std::string letters = letters_of(grid_.size, path);
    const auto [right, wrong] = std::mismatch(letters.begin(), letters.end(), letters.rbegin());
    if (right == letters.end()) return {};
    return {.cell = path[right - letters.begin()], .right = {*right}, .wrong = {*wrong}};
  }
};

// Right, but slow: opens each wall in turn, and searches the whole grid again.
struct PathPerWall : PathSearch {
  using PathSearch::PathSearch;

  std::vector<int> find_trail() override {
    if (budget_ == 0) return PathSearch::find_trail();
    follows_parents = true;
    for (opened = 0; opened < grid_.size.count() && !frontier.full(); ++opened) {
      if (!is_open(opened) && is_passable(start_)) search_again();
    }
    return best == none ? std::vector<int>{} : arrive(frontier[best]);
  }

  void search_again() {
    begin();
    while (frontier.has_next()) {
      const Entry entry = frontier.pop();
      if (is_goal(entry)) {
        if (best == none || entry.cost < frontier[best].cost) best = entry.index;
        frontier.clear();
      } else {
        expand(entry);
      }
      frontier.note(Action::Take, entry.index);
    }
  }

  bool is_passable(Cell cell) const { return is_open(cell) || cell == opened; }
  bool is_visited(Entry entry) const override {
    return !is_passable(entry.cell) || visited_for[entry.cell] == opened;
  }
  void mark(Entry entry) override { visited_for[entry.cell] = opened; }

  Cell opened = grid_.size.count();
  int best = none;
  // For each cell, the wall that was open when it was last visited.
  std::vector<Cell> visited_for = std::vector<Cell>(grid_.cells.size(), none);
};

}  // namespace gridwave::wrong
