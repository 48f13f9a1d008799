// From a problem to the parts of its family. A family that lacks one does not link.
#include "families/families.hpp"

#include <array>
#include <utility>

#define FAMILY(kind, folder) &folder::family,
#define INPUTS(kind, folder) &folder::inputs,
#define MISTAKES(kind, folder) &folder::mistakes,

namespace gridwave {

const Family& family_of(const Problem& problem) {
  static constexpr std::array all{GRIDWAVE_FAMILIES(FAMILY)};
  return all[std::to_underlying(problem.kind)]();
}

const Inputs& inputs_of(const Problem& problem) {
  static constexpr std::array all{GRIDWAVE_FAMILIES(INPUTS)};
  return all[std::to_underlying(problem.kind)]();
}

MistakeTable mistake_table_of(const Problem& problem) {
  static constexpr std::array all{GRIDWAVE_FAMILIES(MISTAKES)};
  return all[std::to_underlying(problem.kind)]();
}

}  // namespace gridwave
