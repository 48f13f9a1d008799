#pragma once

#include <string>

#include "problems/problem.hpp"
#include "solvers/house.hpp"
#include "solvers/path.hpp"
#include "solvers/regions.hpp"

// What each solver found, as the judge wants it printed, with no final newline.
namespace gridwave {

std::string print(Output output, Size size, const Path& path);
std::string print(Output output, Size size, const Regions& regions);
std::string print(const House& house);

}  // namespace gridwave
