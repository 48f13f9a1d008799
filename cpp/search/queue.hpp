#pragma once

#include <cstddef>
#include <limits>

#include "search/recording.hpp"

namespace gridwave {

struct Entry {
  Cell cell;
  // The count of broken walls, the region or the building, by the kind of search.
  int layer = 0;
  int depth = 0;
  int parent = none;
  // Its place in the order of joining, which the queue gives it.
  int index = none;

  Entry step_to(Cell next, int next_layer) const {
    return {.cell = next, .layer = next_layer, .depth = depth + 1, .parent = index};
  }
};

// A first-in, first-out queue that forgets nothing, so that a search can be played back.
class RecordedQueue {
 public:
  Recording recording;
  // A search gives up once this many entries have joined. Only a wrong one needs to be told.
  int capacity = std::numeric_limits<int>::max();

  bool full() const { return recording.entries() >= capacity; }
  bool has_next() const { return taken_ < recording.entries() && !full(); }
  Entry operator[](int index) const;

  // Makes room at once, which on a large grid halves the memory that growing would take.
  void reserve(std::size_t entries);
  // Returns the new entry's index.
  int push(Entry entry);
  Entry pop() { return (*this)[taken_++]; }
  void clear() { taken_ = recording.entries(); }

  // Records a step, with the queue as it now stands.
  void note(Action action, int subject, int value = 0);
  // Playback by level rests at the latest step.
  void rest();

 private:
  bool ends_level(Action action, int subject) const;

  int taken_ = 0;
};

}  // namespace gridwave
