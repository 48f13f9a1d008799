#include <array>

#include "families/escape/wrong.hpp"
#include "families/families.hpp"
#include "mistakes/wrong_routes.hpp"

namespace gridwave::escape {
namespace {

using namespace wrong;

constexpr auto table = std::to_array<Mistake>({
    {.id = "tie-with-fire",
     .run = perform<TieWithFire>,
     .drawings = "##*/#@./###",
     .depends_on_order = true},
    {.id = "unburnt-is-burning", .run = perform<UnburntIsBurning>, .drawings = "###/#@./###"},
    {.id = "one-fire-only",
     .run = perform<OneFireOnly>,
     .drawings = "##*/#@./*##",
     .depends_on_order = true},
    {.id = "start-on-border",
     .run = perform<StartIsGoal<EscapeSearch>>,
     .drawings = "@",
     .depends_on_order = true},
    {.id = "exit-step-left-out",
     .applies_to = prints<Output::Minutes>,
     .run = perform<MovesNotCells<EscapeSearch>>,
     .drawings = "@"},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<EscapeSearch>, .mistakes = table};
}

}  // namespace gridwave::escape
