#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "problems/solve.hpp"
#include "search/search.hpp"

namespace gridwave {

// An order in which to try up, down, left and right.
using Order = std::array<Position, 4>;

// All 24, with `directions` first.
std::span<const Order> all_orders();

// A grid, and the harmless habits in which programs differ.
struct Setup {
  const Problem& problem;
  const Grid& grid;
  Order order = directions;
  bool follows_parents = false;
};

struct Run {
  // What the program prints; empty if it was capped.
  std::string output;
  Trace trace;
  // It was stopped before it had an answer.
  bool capped = false;
  // Its entries are calls, so what waits is each one's chain of parents.
  bool recursive = false;
  // It keeps a plain queue, whatever its problem needs.
  bool queued = false;
  // Where walls get numbers: `RegionSearch::addends`.
  std::vector<std::uint16_t> addends;

  int visits() const { return trace.entries(); }
};

// Gives the search these habits, and runs it. It is stopped well past the most visits that a right
// search could make.
void run_with_habits(Search& search, const Setup& setup);

// Runs a search as a whole program. One that prints the wrong thing has an `output` of its own.
template <std::derived_from<Search> Program>
Run perform(const Setup& setup) {
  Program search(setup.problem, setup.grid);
  run_with_habits(search, setup);
  const bool capped = search.frontier.full();
  Run run{.output = capped ? "" : search.output(setup.problem),
          .trace = std::move(search.frontier).finish(),
          .capped = capped};
  if constexpr (requires { Program::recursive; }) run.recursive = Program::recursive;
  if constexpr (requires { Program::queued; }) run.queued = Program::queued;
  if constexpr (requires { search.addends; }) run.addends = std::move(search.addends);
  return run;
}

}  // namespace gridwave
