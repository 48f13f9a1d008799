#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "mistakes/misprint.hpp"
#include "problems/solve.hpp"
#include "search/search.hpp"

namespace gridwave {

// An order in which to try up, down, left and right.
using Order = std::array<Position, 4>;

// All 24, with `directions` first.
std::span<const Order> all_orders();

// A grid, and how ties are broken. Right programs differ in that, and it can change what a wrong
// one prints.
struct Setup {
  const Problem& problem;
  const Grid& grid;
  Order order = directions;
  bool follows_parents = false;
};

struct Run {
  // What the program prints; empty if it was capped.
  std::string output;
  std::optional<Misprint> misprint;
  Trace trace;
  // It was stopped before it had an answer.
  bool capped = false;
  // Its entries are calls, so what waits is each one's chain of parents.
  bool recursive = false;
  // It keeps a plain queue, whatever its problem needs.
  bool queued = false;

  int visits() const { return trace.entries(); }
};

// Runs the search with these tie-breaks. It is stopped well past the most visits that a right
// search could make.
void run_capped(Search& search, const Setup& setup);

// Runs a search as a whole program. One that prints the wrong thing has an `output` of its own,
// and a `misprint` too unless the fault is at the end of its path or at the cell that it picks.
template <std::derived_from<Search> Program>
Run perform(const Setup& setup) {
  Program search(setup.problem, setup.grid);
  run_capped(search, setup);
  const bool capped = search.frontier.full();
  Run run{.output = capped ? "" : search.output(setup.problem), .capped = capped};
  if constexpr (requires { search.misprint(); }) run.misprint = search.misprint();
  run.trace = std::move(search).finish();
  if constexpr (requires { Program::recursive; }) run.recursive = Program::recursive;
  if constexpr (requires { Program::queued; }) run.queued = Program::queued;
  return run;
}

}  // namespace gridwave
