// The first byte picks the problem, and the rest is the paste. Run it with `npm run fuzz`.
#include <cstdlib>

#include "../cpp/round_trip.hpp"
#include "problems/solve.hpp"
#include "text/alphabet.hpp"

namespace gridwave {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

// Drops what the problem's own text cannot say. False if there is no way to write the grid.
bool make_writable(const Format& format, Grid& grid) {
  if (format.has_ends) return grid.start != grid.goal;
  grid.start = grid.goal = std::nullopt;
  return true;
}

void check(const Problem& problem, std::string_view pasted) {
  auto reading = read(problem, pasted);
  const auto all = read_all(problem, pasted);
  const auto linked = read_link(problem, pasted, {});
  const bool repeats = linked && text::repeats_a_tile(problem.rules.tiles, linked->cases[0]);
  require(!linked || repeats || (reading && reading->cases == linked->cases));
  require(!reading || (all && all->size() == 1));
  if (!reading) {
    const Place place = reading.error().place;
    require(place.line + place.column <= std::ssize(pasted) + 2);
    return;
  }
  for (Grid& grid : reading->cases) {
    require(validate(problem, grid).has_value());
    if (!make_writable(problem.format, grid)) continue;
    require(round_trips(problem, grid, notations[pasted.size() % notations.size()]));
  }
}

}  // namespace
}  // namespace gridwave

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  const auto problems = gridwave::problems();
  gridwave::check(problems[bytes[0] % problems.size()],
                  {reinterpret_cast<const char*>(bytes) + 1, size - 1});
  return 0;
}
