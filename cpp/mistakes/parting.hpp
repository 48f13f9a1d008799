#pragma once

#include "mistakes/run.hpp"

namespace gridwave {

// The first step at which two runs part, or `none`. Runs that differ only in what they print part
// at the last step.
int parting(const Run& one, const Run& other);

}  // namespace gridwave
