#pragma once

#include <string>

#include "search/trace.hpp"

namespace gridwave {

// Where a program that searches rightly goes wrong in its answer. Its board would be the same as
// the right one, so this says which cell to point at, and what each program prints for it.
struct Misprint {
  // `none` if no one cell is at fault.
  Cell cell = none;
  // Empty if it is the whole output.
  std::string right;
  std::string wrong;
};

}  // namespace gridwave
