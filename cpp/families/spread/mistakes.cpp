#include <array>

#include "families/families.hpp"
#include "families/spread/wrong.hpp"
#include "mistakes/wrong_moves.hpp"

namespace gridwave::spread {
namespace {

using namespace wrong;

constexpr auto table = std::to_array<Mistake>({
    {.id = "first-source-only", .run = perform<FirstSourceOnly>, .drawings = "**. **/#."},
    {.id = "first-day-counted",
     .applies_to = prints<Output::Days>,
     .run = perform<FirstDayCounted>,
     .drawings = "* *./.."},
    {.id = "missed-ignored",
     .applies_to = prints<Output::Days>,
     .run = perform<MissedIgnored>,
     .drawings = ". *#/#."},
    {.id = "right-and-down-only",
     .run = perform<RightAndDownOnly<SpreadSearch>>,
     .drawings = ".* ../.*"},
    {.id = "rows-cols-swapped",
     .applies_to = allows_oblongs,
     .run = perform<RowsColsSwapped<SpreadSearch>>,
     .drawings = "*. *../..."},
    {.id = "bfs-per-source",
     .run = perform<WavePerSource>,
     .drawings = "......./.**.**./.**.**./.**.**./.**.**./.**.**./.**.**.",
     .slow = true},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<SpreadSearch>, .mistakes = table};
}

}  // namespace gridwave::spread
