#include <array>

#include "families/families.hpp"
#include "families/spread/wrong.hpp"
#include "mistakes/wrong_moves.hpp"

namespace gridwave::spread {
namespace {

using namespace wrong;

constexpr auto table = std::to_array<Mistake>({
    {.id = "first-source-only", .run = perform<FirstSourceOnly>, .sketches = "**. **/#."},
    {.id = "first-day-counted",
     .applies_to = prints<Output::Days>,
     .run = perform<FirstDayCounted>,
     .sketches = "* *./.."},
    {.id = "missed-ignored",
     .applies_to = prints<Output::Days>,
     .run = perform<MissedIgnored>,
     .sketches = ". *#/#."},
    {.id = "right-and-down-only",
     .run = perform<RightAndDownOnly<SpreadSearch>>,
     .sketches = ".* ../.*"},
    {.id = "rows-cols-swapped",
     .applies_to = allows_oblongs,
     .run = perform<RowsColsSwapped<SpreadSearch>>,
     .sketches = "*. *../..."},
    {.id = "bfs-per-source",
     .run = perform<WavePerSource>,
     .sketches = "......./.**.**./.**.**./.**.**./.**.**./.**.**./.**.**.",
     .slow = true},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<SpreadSearch>, .mistakes = table};
}

}  // namespace gridwave::spread
