#pragma once

#include <cstdint>

// The one list of families: each one's `Kind`, and its folder and namespace. The enum, the
// look-ups in `families.cpp` and the names that TypeScript sees are all made from it.
#define GRIDWAVE_FAMILIES(FAMILY) \
  FAMILY(Path, path)              \
  FAMILY(Regions, regions)        \
  FAMILY(House, house)            \
  FAMILY(Spread, spread)          \
  FAMILY(Escape, escape)          \
  FAMILY(Moves, moves)            \
  FAMILY(Costs, costs)            \
  FAMILY(Keys, keys)              \
  FAMILY(Groupings, groupings)    \
  FAMILY(Free, free)

namespace gridwave {

#define ENUMERATOR(kind, folder) kind,
enum class Kind : std::uint8_t { GRIDWAVE_FAMILIES(ENUMERATOR) };
#undef ENUMERATOR

}  // namespace gridwave
