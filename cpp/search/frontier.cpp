#include "search/frontier.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace gridwave {

int Frontier::push(Entry entry, Cost priority) {
  const int index = entries();
  trace_.cell.push_back(entry.cell);
  trace_.layer.push_back(entry.layer);
  trace_.cost.push_back(entry.cost);
  trace_.parent.push_back(entry.parent);
  trace_.left_at.push_back(none);

  const bool was_free = entry.parent != none && entry.cost == trace_.cost[entry.parent];
  switch (kind_) {
    case FrontierKind::Queue: waiting_.push_back(index); break;
    case FrontierKind::Stack: waiting_.push_front(index); break;
    case FrontierKind::Deque:
      was_free ? waiting_.push_front(index) : waiting_.push_back(index);
      break;
    case FrontierKind::Heap:
      priorities_.push_back(priority);
      waiting_.push_back(index);
      std::ranges::push_heap(waiting_, std::bind_front(&Frontier::leaves_after, this));
      break;
  }
  return index;
}

Entry Frontier::pop() {
  const int index = waiting_.front();
  if (kind_ == FrontierKind::Heap) {
    std::ranges::pop_heap(waiting_, std::bind_front(&Frontier::leaves_after, this));
    waiting_.pop_back();
  } else {
    waiting_.pop_front();
  }
  trace_.left_at[index] = trace_.steps();
  trace_.order.push_back(index);
  return (*this)[index];
}

void Frontier::clear() {
  while (!waiting_.empty()) pop();
}

bool Frontier::leaves_after(int one, int other) const {
  return std::tuple(priorities_[one], -trace_.cost[one], one) >
         std::tuple(priorities_[other], -trace_.cost[other], other);
}

Entry Frontier::operator[](int index) const {
  return {.cell = trace_.cell[index],
          .layer = trace_.layer[index],
          .cost = trace_.cost[index],
          .parent = trace_.parent[index],
          .index = index};
}

void Frontier::note(Action action, int subject, int value) {
  trace_.action.push_back(std::to_underlying(action));
  trace_.subject.push_back(subject);
  trace_.value.push_back(value);
  trace_.joined.push_back(entries());
  trace_.taken.push_back(static_cast<int>(trace_.order.size()));
  if (trace_.steps() == 1 || ends_level(action, subject)) rest();
}

void Frontier::rest() {
  const int latest = trace_.steps() - 1;
  const int last_rest = trace_.levels.empty() ? none : trace_.levels.back();
  if (last_rest < latest) trace_.levels.push_back(latest);
}

bool Frontier::ends_level(Action action, int subject) const {
  switch (action) {
    case Action::Take:
    case Action::Skip: return !has_next() || trace_.cost[waiting_.front()] != trace_.cost[subject];
    // These have no levels of their own: the search says where to rest.
    case Action::Back:
    case Action::Wall: return false;
    default: return true;
  }
}

void Frontier::reserve(std::size_t entries) {
  Trace& all = trace_;
  for (auto* column : {&all.cell, &all.layer, &all.parent, &all.left_at, &all.order, &all.subject,
                       &all.value, &all.joined, &all.taken}) {
    column->reserve(entries);
  }
  all.cost.reserve(entries);
}

Trace Frontier::finish() && {
  clear();
  return std::move(trace_);
}

}  // namespace gridwave
