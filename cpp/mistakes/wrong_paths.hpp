#pragma once

#include <algorithm>
#include <string>

#include "mistakes/print.hpp"

// Breadth-first searches for a path, each with one thing wrong.
namespace gridwave::wrong {

// The first arrival claims the cell, even if it has spent a break that a later one has kept.
struct FlatVisited : PathSearch {
  using PathSearch::PathSearch;

  bool is_visited(Entry entry) const override { return visited[entry.cell]; }
  void mark(Entry entry) override {
    visited[entry.cell] = true;
    PathSearch::mark(entry);
  }

  std::vector<bool> visited = std::vector<bool>(grid_.cells.size());
};

// Tries the walls around a cell only if no open neighbour is new to the search.
struct BreakWhenStuck : PathSearch {
  using PathSearch::PathSearch;

  void expand(Entry from) override {
    const auto leads_to_open = [&](Position step) {
      const Cell cell = neighbour(from.cell, step);
      return cell != none && is_open(cell);
    };
    const bool stuck = std::ranges::none_of(steps, [&](Position step) {
      return leads_to_open(step) && !reached[neighbour(from.cell, step)];
    });
    for (const Position step : steps) {
      if (stuck || leads_to_open(step)) try_step(from, step);
    }
  }

  void mark(Entry entry) override {
    reached[entry.cell] = true;
    PathSearch::mark(entry);
  }

  std::vector<bool> reached = std::vector<bool>(grid_.cells.size());
};

// Looks for the goal among neighbours only, and the start is nobody's neighbour.
struct StartIsGoal : PathSearch {
  using PathSearch::PathSearch;

  bool is_goal(Entry entry) const override { return entry.depth > 0 && PathSearch::is_goal(entry); }
};

struct MovesNotCells : PathSearch {
  using PathSearch::PathSearch;

  std::string output(const Problem& problem) const {
    return path.empty() ? print(problem, *this) : std::to_string(path.size() - 1);
  }
};

struct CellsNotMoves : PathSearch {
  using PathSearch::PathSearch;

  std::string output(const Problem& problem) const {
    std::string text = print(problem, *this);
    if (path.empty()) return text;
    const std::string moves = std::to_string(path.size() - 1);
    return text.replace(text.find(moves), moves.size(), std::to_string(path.size()));
  }
};

// Prints the goal's distance from a table that began as zeros.
struct ZeroForNoPath : PathSearch {
  using PathSearch::PathSearch;

  std::string output(const Problem& problem) const {
    return path.empty() ? "0" : print(problem, *this);
  }
};

// Prints the letters in the order in which the walk back meets them.
struct PathBackwards : PathSearch {
  using PathSearch::PathSearch;

  std::string output(const Problem& problem) const {
    std::string text = print(problem, *this);
    if (!path.empty()) std::reverse(text.end() - (std::ssize(path) - 1), text.end());
    return text;
  }
};

// Right, but slow: opens each wall in turn, and searches the whole grid again.
struct PathPerWall : PathSearch {
  using PathSearch::PathSearch;

  std::vector<int> explore() override {
    if (errand_.budget == 0) return PathSearch::explore();
    follows_parents = true;
    for (opened = 0; opened < grid_.size.count() && !queue.full(); ++opened) {
      if (!is_open(opened) && is_passable(errand_.start)) search_again();
    }
    return best == none ? std::vector<int>{} : arrive(queue[best]);
  }

  void search_again() {
    begin();
    while (queue.has_next()) {
      const Entry entry = queue.pop();
      if (is_goal(entry)) {
        if (best == none || entry.depth < queue[best].depth) best = entry.index;
        queue.clear();
      } else {
        expand(entry);
      }
      queue.note(Action::Take, entry.index);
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
