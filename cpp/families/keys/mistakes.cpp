#include <algorithm>
#include <array>

#include "families/families.hpp"
#include "families/keys/wrong.hpp"
#include "mistakes/wrong_routes.hpp"

namespace gridwave::keys {
namespace {

using namespace wrong;

bool has_doors(const Problem& problem) {
  return std::ranges::contains(problem.rules.tiles, Role::Door, &Tile::role);
}

bool has_lever(const Problem& problem) {
  return !has_doors(problem);
}

constexpr auto table = std::to_array<Mistake>({
    {.id = "keys-not-in-visited",
     .run = perform<FlatVisited<KeySearch>>,
     .drawings = "a0A1 LOSOE/XXXXX/XXXXX/XXXXX/XXXXX",
     .depends_on_order = true},
    {.id = "key-used-up", .applies_to = has_doors, .run = perform<KeyUsedUp>, .drawings = "0aAA1"},
    {.id = "one-exit-only",
     .applies_to = has_doors,
     .run = perform<OneExitOnly>,
     .drawings = "011"},
    {.id = "exit-blocks",
     .applies_to = has_lever,
     .run = perform<ExitBlocks>,
     .drawings = "SOEOL/XXXXX/XXXXX/XXXXX/XXXXX"},
    {.id = "second-leg-unchecked",
     .applies_to = has_lever,
     .run = perform<SecondLegUnchecked>,
     .drawings = "SOLXE/XXXXX/XXXXX/XXXXX/XXXXX"},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<KeySearch>, .mistakes = table};
}

}  // namespace gridwave::keys
