#include "families/path/search.hpp"

namespace gridwave {

PathSearch::PathSearch(const Problem& problem, const Grid& grid)
    : PathSearch(problem, grid, path::budget_of(problem, grid)) {}

PathSearch::PathSearch(const Problem& problem, const Grid& grid, int budget)
    : RouteSearch(grid, problem.rules, budget + 1),
      start_(grid_.size.cell_at(grid.start_or_corner())),
      goal_(grid_.size.cell_at(grid.goal_or_corner())),
      budget_(budget) {}

void PathSearch::begin() {
  if (breaks_at(start_) > budget_) return;
  start_at({.cell = start_, .layer = breaks_at(start_)});
}

std::optional<Entry> PathSearch::enter(Entry from, Cell cell) const {
  const int broken = from.layer + breaks_at(cell);
  if (broken > budget_) return std::nullopt;
  return from.step_to(cell, broken);
}

std::vector<int> PathSearch::arrive(Entry goal) {
  if (follows_parents) return RouteSearch::arrive(goal);
  frontier.note(Action::Goal, goal.index);
  std::vector<int> trail;
  for (int at = with_fewest_breaks(goal).index; at != none; at = entry_before(frontier[at])) {
    trail.push_back(at);
  }
  return trail;
}

// By the time the goal leaves the queue, every entry as deep as it has joined.
Entry PathSearch::with_fewest_breaks(Entry goal) const {
  for (int broken = 0; broken < goal.layer; ++broken) {
    const int index = visit_to(goal.cell, broken);
    if (index != none && frontier[index].cost == goal.cost) return frontier[index];
  }
  return goal;
}

// The first of up, down, left, right that is one move nearer to the start.
int PathSearch::entry_before(Entry entry) const {
  for (const Position move : directions) {
    const Cell cell = neighbour(entry.cell, move);
    const int index = cell == none ? none : visit_to(cell, entry.layer - breaks_at(entry.cell));
    if (index != none && frontier[index].cost == entry.cost - 1) return index;
  }
  return entry.parent;
}

}  // namespace gridwave
