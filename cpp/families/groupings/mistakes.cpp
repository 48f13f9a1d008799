#include <array>

#include "families/families.hpp"
#include "families/groupings/wrong.hpp"
#include "mistakes/wrong_moves.hpp"
#include "mistakes/wrong_routes.hpp"

namespace gridwave::groupings {
namespace {

using namespace wrong;

constexpr auto table = std::to_array<Mistake>({
    {.id = "dry-level-left-out",
     .applies_to = prints<Output::MostRegions>,
     .run = perform<DryLevelLeftOut>,
     .drawings = "11/11"},
    {.id = "visited-not-cleared",
     .run = perform<FlatVisited<GroupingSearch>>,
     .drawings = "R 21/12"},
    {.id = "diagonal-neighbours",
     .run = perform<DiagonalNeighbours<GroupingSearch>>,
     .drawings = "RG/GR 21/12"},
    {.id = "right-and-down-only",
     .run = perform<RightAndDownOnly<GroupingSearch>>,
     .drawings = "BR/RR 12/22"},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<GroupingSearch>, .mistakes = table};
}

}  // namespace gridwave::groupings
