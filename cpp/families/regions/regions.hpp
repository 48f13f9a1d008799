#pragma once

#include <string>

#include "problems/problem.hpp"
#include "solvers/regions.hpp"

// The connected regions of floor, and perhaps what opening one wall would join.
namespace gridwave::regions {

inline bool opens_a_wall(const Problem& problem) {
  return problem.output == Output::WallDigits || problem.output == Output::LargestJoined;
}

Regions find(const Problem& problem, const Grid& grid);

std::string print(const Problem& problem, Size size, const Regions& regions);

}  // namespace gridwave::regions
