#include "search/path_search.hpp"

namespace gridwave {
namespace {

// Playback by level walks back in about this many strides, however long the path.
constexpr int strides_back = 12;

}  // namespace

PathSearch::PathSearch(const Grid& grid, std::uint8_t open, Errand errand)
    : Search(grid, open),
      errand_(errand),
      entries_(grid.cells.size() * (errand.budget + 1), none) {}

void PathSearch::run() {
  const std::vector<int> trail = explore();
  const int length = static_cast<int>(trail.size());
  for (int moves = 1; moves < length; ++moves) {
    queue.note(Action::Back, trail[moves]);
    if (moves % (1 + length / strides_back) == 0) queue.rest();
  }
  for (int moves = length - 1; moves >= 0; --moves) path.push_back(queue[trail[moves]].cell);
  queue.note(Action::Answer, none);
}

std::vector<int> PathSearch::explore() {
  begin();
  while (queue.has_next()) {
    const Entry entry = queue.pop();
    if (is_goal(entry)) return arrive(entry);
    expand(entry);
    queue.note(Action::Take, entry.index);
  }
  return {};
}

void PathSearch::begin() {
  if (cost(errand_.start) > errand_.budget) return;
  join({.cell = errand_.start, .layer = cost(errand_.start)});
  queue.note(Action::Start, queue.recording.entries() - 1);
}

void PathSearch::expand(Entry from) {
  for (const Position step : steps) try_step(from, step);
}

bool PathSearch::try_step(Entry from, Position step) {
  const Cell cell = neighbour(from.cell, step);
  if (cell == none) return false;
  const Entry next = from.step_to(cell, from.layer + cost(cell));
  if (next.layer > errand_.budget || is_visited(next)) return false;
  join(next);
  return true;
}

// Marking on the way in, not on the way out, keeps a second copy out of the queue.
void PathSearch::join(Entry entry) {
  entry.index = queue.push(entry);
  mark(entry);
}

std::vector<int> PathSearch::arrive(Entry goal) {
  queue.note(Action::Goal, goal.index);
  std::vector<int> trail;
  int index = follows_parents ? goal.index : with_fewest_breaks(goal).index;
  while (index != none) {
    trail.push_back(index);
    index = follows_parents ? queue[index].parent : entry_before(queue[index]);
  }
  return trail;
}

// By the time the goal leaves the queue, every entry as deep as it has joined.
Entry PathSearch::with_fewest_breaks(Entry goal) const {
  for (int broken = 0; broken < goal.layer; ++broken) {
    const int index = entry_at(goal.cell, broken);
    if (index != none && queue[index].depth == goal.depth) return queue[index];
  }
  return goal;
}

// The first of up, down, left, right that is one move nearer to the start.
int PathSearch::entry_before(Entry entry) const {
  for (const Position step : directions) {
    const Cell cell = neighbour(entry.cell, step);
    const int index = cell == none ? none : entry_at(cell, entry.layer - cost(entry.cell));
    if (index != none && queue[index].depth == entry.depth - 1) return index;
  }
  return entry.parent;
}

}  // namespace gridwave
