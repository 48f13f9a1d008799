// In place of `families/family_of.cpp`, so that the linker leaves every other family out.
#include "families/families.hpp"

namespace gridwave {

const Family& family_of(const Problem& /*problem*/) {
  return GRIDWAVE_FAMILY::family();
}

}  // namespace gridwave
