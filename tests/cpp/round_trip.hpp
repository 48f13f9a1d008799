#pragma once

#include <array>

#include "problems/read.hpp"
#include "text/write.hpp"

namespace gridwave {

inline constexpr std::array notations{Notation::Judge, Notation::Json, Notation::Cpp,
                                      Notation::Python, Notation::Bare};

// Whether the grid, once written, reads back as itself with nothing to message on.
inline bool round_trips(const Problem& problem, const Grid& grid, Notation notation) {
  const std::string text = write(schema_of(problem), grid, notation);
  if (notation == Notation::Bare && !grid.breaks && !grid.start && !grid.goal) {
    const auto linked = read_link(problem, text, {});
    if (!linked || linked->cases != std::vector{grid}) return false;
  }
  const auto reading = read(problem, text);
  return reading && reading->cases == std::vector{grid} && reading->notes.empty();
}

}  // namespace gridwave
