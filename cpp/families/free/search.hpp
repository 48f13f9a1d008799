#pragma once

#include <optional>

#include "problems/problem.hpp"
#include "search/route_search.hpp"
#include "solvers/weighted.hpp"

// Five algorithms, as the one search with different frontiers.
namespace gridwave {

constexpr FrontierKind frontier_of(Algorithm algorithm) {
  if (algorithm == Algorithm::Bfs) return FrontierKind::Queue;
  return algorithm == Algorithm::Dfs ? FrontierKind::Stack : FrontierKind::Heap;
}

// Whether its path is sure to be the cheapest.
constexpr bool is_optimal(Algorithm algorithm) {
  return algorithm == Algorithm::Dijkstra || algorithm == Algorithm::AStar;
}

inline Algorithm algorithm_of(const Grid& grid) {
  return grid.algorithm.value_or(Algorithm::Dijkstra);
}

// The board, and a search that visits each cell once. With a queue, it finds the fewest moves.
class FreeSearch : public RouteSearch {
 public:
  FreeSearch(const Problem& problem, const Grid& grid)
      : RouteSearch(grid,
                    {.tiles = problem.rules.tiles, .frontier = frontier_of(algorithm_of(grid))}, 1),
        start_(grid.start_or_corner()),
        goal_(grid.goal_or_corner()),
        diagonal_(grid.diagonal.value_or(false)) {
    if (diagonal_) moves.insert(moves.end(), diagonals.begin(), diagonals.end());
  }

 protected:
  void begin() override {
    const Cell start = grid_.size.cell_at(start_);
    if (is_open(start)) start_at({.cell = start});
  }

  std::optional<Entry> enter(Entry from, Cell cell) const override {
    const Position was = grid_.size.position_of(from.cell);
    const Position at = grid_.size.position_of(cell);
    // For a straight move, these two are its own ends.
    const bool cuts_a_corner = !is_open(grid_.size.cell_at({.row = was.row, .col = at.col})) ||
                               !is_open(grid_.size.cell_at({.row = at.row, .col = was.col}));
    if (!is_open(cell) || cuts_a_corner) return std::nullopt;
    const bool is_diagonal = was.row != at.row && was.col != at.col;
    return from.step_to(cell, 0, tile(cell).cost * (is_diagonal ? diagonal_length : 1));
  }

  bool is_goal(Entry entry) const override { return entry.cell == grid_.size.cell_at(goal_); }

  Cost estimate(Entry entry) const {
    return least_cost(grid_.size.position_of(entry.cell), goal_, diagonal_);
  }

  // What the heap ordered each entry by, for the searches in which that is not its cost.
  void add_priorities(Fields& fields) const { fields.add("priority", frontier.priorities()); }

 private:
  Position start_;
  Position goal_;
  bool diagonal_;
};

// With a stack. A cell is marked when it is taken, not when it joins, or the search would pass by
// a neighbour that waits deep in the stack.
class DepthFirstSearch : public FreeSearch {
 public:
  using FreeSearch::FreeSearch;

 protected:
  void mark(Entry /*entry*/) override {}
  bool is_stale(Entry entry) const override { return is_visited(entry); }
  void expand(Entry from) override {
    FreeSearch::mark(from);
    FreeSearch::expand(from);
  }
};

// With a heap, by the cost so far.
using DijkstraSearch = Cheapest<FreeSearch>;

// By the cost so far, and the least that the rest could cost.
class AStarSearch : public DijkstraSearch {
 public:
  using DijkstraSearch::DijkstraSearch;

 protected:
  Cost priority(Entry entry) const override { return entry.cost + estimate(entry); }
  void annotate(Fields& fields) override { add_priorities(fields); }
};

// By that estimate alone.
class GreedySearch : public FreeSearch {
 public:
  using FreeSearch::FreeSearch;

 protected:
  Cost priority(Entry entry) const override { return estimate(entry); }
  void annotate(Fields& fields) override { add_priorities(fields); }
};

}  // namespace gridwave
