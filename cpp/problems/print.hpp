#pragma once

#include <string>
#include <vector>

#include "problems/problem.hpp"

namespace gridwave {

// A path as the judge wants it printed: by `Output::Cells`, `Moves`, `Directions` or `Minutes`. No
// cells means that there is none.
std::string print_path(const Problem& problem, Size size, const std::vector<Cell>& cells);

}  // namespace gridwave
