#include "search/queue.hpp"

#include <utility>

namespace gridwave {

Entry RecordedQueue::operator[](int index) const {
  return {.cell = recording.cell[index],
          .layer = recording.layer[index],
          .depth = recording.depth[index],
          .parent = recording.parent[index],
          .index = index};
}

void RecordedQueue::reserve(std::size_t entries) {
  Recording& all = recording;
  for (auto* column : {&all.cell, &all.layer, &all.depth, &all.parent, &all.subject, &all.value,
                       &all.taken, &all.joined}) {
    column->reserve(entries);
  }
}

int RecordedQueue::push(Entry entry) {
  recording.cell.push_back(entry.cell);
  recording.layer.push_back(entry.layer);
  recording.depth.push_back(entry.depth);
  recording.parent.push_back(entry.parent);
  return recording.entries() - 1;
}

void RecordedQueue::note(Action action, int subject, int value) {
  recording.action.push_back(std::to_underlying(action));
  recording.subject.push_back(subject);
  recording.value.push_back(value);
  recording.taken.push_back(taken_);
  recording.joined.push_back(recording.entries());
  if (recording.steps() == 1 || ends_level(action, subject)) rest();
}

void RecordedQueue::rest() {
  const int latest = recording.steps() - 1;
  const int last_rest = recording.levels.empty() ? none : recording.levels.back();
  if (last_rest < latest) recording.levels.push_back(latest);
}

bool RecordedQueue::ends_level(Action action, int subject) const {
  switch (action) {
    case Action::Take: return !has_next() || recording.depth[taken_] != recording.depth[subject];
    // These have no levels of their own: the search says where to rest.
    case Action::Back:
    case Action::Wall: return false;
    default: return true;
  }
}

}  // namespace gridwave
