#pragma once

#include <cstddef>
#include <deque>
#include <limits>
#include <vector>

#include "grid/rules.hpp"
#include "search/entry.hpp"

namespace gridwave {

// The entries that wait their turn: a queue, a stack, a deque or a heap. It forgets nothing, so
// that the search can be played back.
class Frontier {
 public:
  explicit Frontier(FrontierKind kind) : kind_(kind) {}

  // A search gives up once this many entries have joined. Only a wrong one needs to be told.
  int capacity = std::numeric_limits<int>::max();

  int entries() const { return trace_.entries(); }
  bool full() const { return entries() >= capacity; }
  bool has_next() const { return !waiting_.empty() && !full(); }
  // Any entry that has ever joined.
  Entry operator[](int index) const;
  // In a heap, what each entry was ordered by.
  std::vector<Cost> priorities() const { return priorities_; }

  // Returns the new entry's index. A heap gives out the least priority first; of equals, the one
  // that has come farthest, and then the oldest.
  int push(Entry entry, Cost priority);
  Entry pop();
  void clear();

  // Records a step, with the frontier as it now stands.
  void note(Action action, int subject, int value = 0);
  // Playback by level rests at the latest step.
  void rest();
  // Makes room at once, which on a large grid halves the memory that growing would take.
  void reserve(std::size_t entries);
  Fields& fields() { return trace_.fields; }
  Trace finish() &&;

 private:
  bool ends_level(Action action, int subject) const;
  bool leaves_after(int one, int other) const;

  FrontierKind kind_;
  // Entries leave from the front.
  std::deque<int> waiting_;
  // Of each entry, in a heap.
  std::vector<Cost> priorities_;
  Trace trace_;
};

}  // namespace gridwave
