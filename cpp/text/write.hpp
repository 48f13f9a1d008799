#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "grid/grid.hpp"
#include "text/format.hpp"

namespace gridwave {

enum class Notation : std::uint8_t { Judge, Json, Cpp, Python, Bare };

// Valid grids as text that reads back to them, with no final newline. The budget, the start and
// the goal are written only if the format has them; A and B stand on open ground. A grid that the
// judge's layout cannot hold, such as an oblong among squares, is written as JSON.
std::string write(const Schema& schema, std::span<const Grid> cases, Notation notation);

inline std::string write(const Schema& schema, const Grid& grid, Notation notation) {
  return write(schema, {&grid, 1}, notation);
}

// The judge's whole output, from the answer to each case.
std::string write_output(const Format& format, std::span<const std::string> answers);

}  // namespace gridwave
