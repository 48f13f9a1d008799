#pragma once

#include <string>
#include <vector>

#include "problems/problem.hpp"
#include "solvers/regions.hpp"
#include "solvers/sink.hpp"

// The connected regions of floor, and perhaps what a wall or a column adds up from them.
namespace gridwave::regions {

inline bool opens_a_wall(const Problem& problem) {
  return problem.output == Output::WallDigits || problem.output == Output::LargestJoined;
}

inline bool sums_digits(const Problem& problem) {
  return problem.output == Output::SortedSums;
}

inline bool drills(const Problem& problem) {
  return problem.output == Output::BestColumn;
}

Regions find(const Problem& problem, const Grid& grid, Wanted wanted = Wanted::Fields);

std::string print(const Problem& problem, Size size, const Regions& regions);

// As a function returns them: `[1,1,27]`, or `[-1]` for none.
std::string print_sums(const std::vector<std::int32_t>& sums);

}  // namespace gridwave::regions
