#pragma once

#include <cstdint>

#include "grid/generate.hpp"
#include "problems/problem.hpp"

namespace gridwave {

// A pattern as an input to this problem, in its own tiles.
Result<Grid> generate(const Problem& problem, Pattern pattern, Size size, std::uint32_t seed);

}  // namespace gridwave
