#include "search/search.hpp"

#include <utility>

namespace gridwave {

std::optional<Entry> Search::explore() {
  while (frontier.has_next()) {
    const Entry entry = frontier.pop();
    if (is_goal(entry)) return entry;
    take(entry);
  }
  return std::nullopt;
}

void Search::take(Entry entry) {
  if (is_stale(entry)) return frontier.note(Action::Skip, entry.index);
  expand(entry);
  frontier.note(Action::Take, entry.index);
}

void Search::expand(Entry from) {
  for (const Position move : moves) try_move(from, move);
}

bool Search::try_move(Entry from, Position move) {
  const Cell cell = neighbour(from.cell, move);
  if (cell == none) return false;
  const std::optional<Entry> next = enter(from, cell);
  if (!next || is_visited(*next)) return false;
  join(*next);
  return true;
}

// Marking on the way in, not on the way out, keeps a second copy out of the frontier.
int Search::join(Entry entry) {
  entry.index = frontier.push(entry, priority(entry));
  mark(entry);
  return entry.index;
}

Trace Search::finish() && {
  annotate(frontier.fields());
  return std::move(frontier).finish();
}

}  // namespace gridwave
