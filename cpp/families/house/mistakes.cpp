#include <array>

#include "families/families.hpp"
#include "families/house/wrong.hpp"
#include "mistakes/wrong_moves.hpp"

namespace gridwave::house {
namespace {

using namespace wrong;

constexpr auto table = std::to_array<Mistake>({
    {.id = "manhattan", .run = perform<Manhattan>, .drawings = ".#*"},
    {.id = "unreached-building", .run = perform<UnreachedBuilding>, .drawings = ".**"},
    {.id = "through-buildings", .run = perform<ThroughBuildings>, .drawings = ".**"},
    {.id = "visited-not-reset", .run = perform<VisitedNotReset>, .drawings = "*.*"},
    {.id = "rows-cols-swapped",
     .applies_to = allows_oblongs,
     .run = perform<RowsColsSwapped<HouseSearch>>,
     .drawings = "*."},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<HouseSearch>, .mistakes = table};
}

}  // namespace gridwave::house
