#pragma once

#include <cstdint>
#include <string>

#include "grid/grid.hpp"
#include "text/format.hpp"

namespace gridwave {

enum class Notation : std::uint8_t { Judge, Json, Cpp, Python, Bare };

// A valid puzzle as text that reads back to it, with no final newline. The budget, the start and
// the goal are written only if the format has them; A and B stand on open ground.
std::string write(const Format& format, const Puzzle& puzzle, Notation notation);

}  // namespace gridwave
