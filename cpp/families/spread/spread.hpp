#pragma once

#include <string>

#include "problems/problem.hpp"
#include "solvers/spread.hpp"

// One wave that starts from every source at once.
namespace gridwave::spread {

std::string print(const Problem& problem, Size size, const Spread& spread);

}  // namespace gridwave::spread
