#include "families/spread/search.hpp"

namespace gridwave {

void SpreadSearch::run() {
  send_waves();
  int farthest = 0;
  for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
    const int distance = is_source(cell) ? 0 : moves_to(cell);
    found_.distance.push_back(distance);
    if (is_missed(cell)) found_.missed.push_back(cell);
    if (distance <= farthest) continue;
    farthest = distance;
    found_.last = {cell};
  }
  found_.days = found_.missed.empty() ? farthest : unreached;
  const std::vector<Cell>& decisive = found_.missed.empty() ? found_.last : found_.missed;
  frontier.note(Action::Answer, counts_days_ && !decisive.empty() ? decisive.front() : none);
}

void SpreadSearch::send_waves() {
  for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
    if (starts_a_wave(cell)) join({.cell = cell});
  }
  if (frontier.has_next()) frontier.note(Action::Start, 0);
  explore();
}

}  // namespace gridwave
