#pragma once

#include <array>

#include "problems/read.hpp"
#include "text/write.hpp"

namespace gridwave {

inline constexpr std::array notations{Notation::Judge, Notation::Json, Notation::Cpp,
                                      Notation::Python, Notation::Bare};

// Whether the puzzle, once written, reads back as itself with nothing to remark on.
inline bool round_trips(const Problem& problem, const Puzzle& puzzle, Notation notation) {
  const auto reading = read(problem, write(problem.format, puzzle, notation));
  return reading && reading->puzzle == puzzle && reading->notes.empty();
}

}  // namespace gridwave
