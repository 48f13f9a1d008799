#include <array>

#include "families/costs/wrong.hpp"
#include "families/families.hpp"
#include "mistakes/wrong_moves.hpp"

namespace gridwave::costs {
namespace {

using namespace wrong;

bool start_may_cost(const Problem& problem) {
  return !problem.judge.open_ends;
}

constexpr auto table = std::to_array<Mistake>({
    {.id = "plain-queue",
     .run = perform<PlainQueue>,
     .drawings = "001/100 001/000/100",
     .depends_on_order = true},
    {.id = "queue-stops-early",
     .run = perform<QueueStopsEarly>,
     // This way round, the queue both improves a cell and skips the entry that it replaced.
     .drawings = "00/10/00/01/00 00000/11110/00000/01111/00000",
     .depends_on_order = true},
    {.id = "start-is-free",
     .applies_to = start_may_cost,
     .run = perform<StartIsFree>,
     .drawings = "10/00"},
    {.id = "right-and-down-only",
     .run = perform<RightAndDownOnly<CostSearch>>,
     .drawings = "01000/00010 01000/01010/01010/01010/00010"},
    {.id = "rows-cols-swapped",
     .applies_to = allows_oblongs,
     .run = perform<RowsColsSwapped<CostSearch>>,
     .drawings = "00"},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<CostSearch>, .mistakes = table};
}

}  // namespace gridwave::costs
