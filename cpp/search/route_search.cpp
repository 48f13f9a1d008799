#include "search/route_search.hpp"

namespace gridwave {

void RouteSearch::run() {
  const std::vector<int> trail = find_trail();
  if (!trail.empty()) arrival = frontier[trail.front()];
  walk_back(trail);
  frontier.note(Action::Answer, none);
}

std::vector<int> RouteSearch::find_trail() {
  begin();
  const std::optional<Entry> goal = explore();
  return goal ? arrive(*goal) : std::vector<int>{};
}

std::vector<int> RouteSearch::arrive(Entry goal) {
  frontier.note(Action::Goal, goal.index);
  std::vector<int> trail;
  for (int at = goal.index; at != none; at = frontier[at].parent) trail.push_back(at);
  return trail;
}

void RouteSearch::walk_back(const std::vector<int>& trail) {
  // Playback by level walks back in about this many strides, however long the path.
  constexpr int strides = 12;
  const int length = static_cast<int>(trail.size());
  path = std::vector<Cell>(length);
  for (int back = 0; back < length; ++back) {
    path[length - 1 - back] = frontier[trail[back]].cell;
    if (back == 0) continue;
    frontier.note(Action::Back, trail[back]);
    if (back % (1 + length / strides) == 0) frontier.rest();
  }
}

}  // namespace gridwave
