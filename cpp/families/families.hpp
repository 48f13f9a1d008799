#pragma once

#include "mistakes/mistake.hpp"
#include "problems/family.hpp"
#include "problems/inputs.hpp"

// What each family's folder defines. The three parts are apart so that a figure, which only solves,
// carries neither of the other two.
#define DECLARE(kind, folder)  \
  namespace gridwave::folder { \
  const Family& family();      \
  const Inputs& inputs();      \
  MistakeTable mistakes();     \
  }
GRIDWAVE_FAMILIES(DECLARE)
#undef DECLARE
