#include <array>

#include "families/families.hpp"
#include "families/house/wrong.hpp"
#include "mistakes/wrong_moves.hpp"

namespace gridwave::house {
namespace {

using namespace wrong;

constexpr auto table = std::to_array<Mistake>({
    {.id = "manhattan", .run = perform<Manhattan>, .sketches = ".#*"},
    {.id = "unreached-building", .run = perform<UnreachedBuilding>, .sketches = ".**"},
    {.id = "through-buildings", .run = perform<ThroughBuildings>, .sketches = ".**"},
    {.id = "visited-not-reset", .run = perform<VisitedNotReset>, .sketches = "*.*"},
    {.id = "rows-cols-swapped",
     .applies_to = allows_oblongs,
     .run = perform<RowsColsSwapped<HouseSearch>>,
     .sketches = "*."},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<HouseSearch>, .mistakes = table};
}

}  // namespace gridwave::house
