#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "solvers/padded.hpp"

namespace gridwave {

// How much a solver is asked for. Each includes the one before.
enum class Wanted : std::uint8_t {
  Answer,  // what the judge asks, so a search stops when it knows
  Route,   // and the cells of the path
  Fields,  // and a number for every cell, which the page draws
};

// Where a search puts a number for each slot. Unless it is kept, it takes no memory and drops what
// it is given, so one search serves for a bare answer and for a picture.
template <class Value>
class Sink {
 public:
  Sink(const Padded& padded, bool is_kept, Value blank)
      : padded_(padded), slots_(is_kept ? padded.count() : 0, blank) {}

  Value operator[](Slot slot) const { return slots_[slot]; }

  // Give this to the inner loop, by value. A compiler must assume that a store of a byte may change
  // any member, and would load the vector's address again after each.
  struct Writer {
    Value* slots;

    void operator()(Slot slot, Value value) const {
      if (slots) slots[slot] = value;
    }
    // Keeps the least. As an unsigned number, `unreached` is the largest of all.
    void lower(Slot slot, Value value) const {
      if (slots) slots[slot] = static_cast<Value>(std::min<unsigned>(slots[slot], value));
    }
  };
  Writer writer() { return {.slots = slots_.empty() ? nullptr : slots_.data()}; }

  // Without the border; empty unless it was kept.
  std::vector<Value> cells() && {
    return slots_.empty() ? std::move(slots_) : padded_.unpad(std::move(slots_));
  }

 private:
  Padded padded_;
  std::vector<Value> slots_;
};

}  // namespace gridwave
