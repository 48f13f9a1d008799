#pragma once

#include <cstdint>
#include <optional>

#include "mistakes/run.hpp"

namespace gridwave {

// Where a wrong search parts from the right one in a way that matters. It is found from the two
// traces alone, so it serves any family and any mistake.
struct Divergence {
  enum class Kind : std::uint8_t {
    Only,    // one search has `entry`, and the other never has its state
    Sooner,  // the other has that state, but only at a higher cost
    Again,   // `entry` repeats a state that its own search has had
    Value,   // the two give a wall different numbers
    Goal,    // the right search stops at a goal that the wrong one passes, or the wrong stops early
    Drop,    // a wave misses the cell that the wrong search will pick, and only the right drops it
    Answer,  // the searches are the same, and only their answers are not
    Other,
  };

  Kind kind = Kind::Other;
  int step = none;
  // The cell that they part over, if there is one.
  Cell cell = none;
  int entry = none;
  // Whose entry it is.
  bool in_wrong = false;
  // The entry lies on the path that its search finds.
  bool on_path = false;
  // The first step at which anything differs, which may come earlier and cost nothing.
  int first_difference = none;
};

// Nothing if the two are the same, step for step and in their output. A `slow` mistake parts from
// the right search where it first repeats itself.
std::optional<Divergence> divergence(const Run& right, const Run& wrong, bool slow = false);

}  // namespace gridwave
