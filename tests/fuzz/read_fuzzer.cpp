// The first byte picks the problem, and the rest is the paste. Run it with `npm run fuzz`.
#include <cstdlib>

#include "../cpp/round_trip.hpp"
#include "problems/solve.hpp"

namespace gridwave {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

// Drops what the problem's own text cannot say. False if there is no way to write the puzzle.
bool make_writable(const Format& format, Puzzle& puzzle) {
  if (format.has_ends) return puzzle.start != puzzle.goal;
  puzzle.start = puzzle.goal = std::nullopt;
  return true;
}

void check(const Problem& problem, std::string_view pasted) {
  auto reading = read(problem, pasted);
  if (!reading) {
    const Place place = reading.error().place;
    require(place.line + place.column <= std::ssize(pasted) + 2);
    return;
  }
  Puzzle& puzzle = reading->puzzle;
  require(validate(problem, puzzle).has_value());
  if (!make_writable(problem.format, puzzle)) return;
  require(round_trips(problem, puzzle, notations[pasted.size() % notations.size()]));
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
