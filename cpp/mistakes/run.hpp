#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string>
#include <utility>

#include "mistakes/print.hpp"
#include "problems/record.hpp"

namespace gridwave {

// An order in which to try the four neighbours.
using Order = std::array<Position, 4>;

// All 24, with `directions` first.
std::span<const Order> all_orders();

// A puzzle, and the harmless habits in which programs differ.
struct Attempt {
  const Problem& problem;
  const Puzzle& puzzle;
  Order order = directions;
  bool follows_parents = false;
};

struct Run {
  // What the program prints; empty if it was capped.
  std::string output;
  Recording recording;
  // It was stopped before it had an answer.
  bool capped = false;

  int visits() const { return recording.entries(); }
};

// A run is stopped this many visits past the most that a right search could make.
inline constexpr int spare_visits = 300'000;

template <std::derived_from<Search> Kind>
Kind set_up(const Problem& problem, const Puzzle& puzzle) {
  if constexpr (std::derived_from<Kind, PathSearch>) {
    return Kind(puzzle.grid, problem.format.open, errand_of(problem, puzzle));
  } else if constexpr (std::derived_from<Kind, RegionSearch>) {
    return Kind(puzzle.grid, problem.format.open, wall_number_of(problem));
  } else {
    return Kind(puzzle.grid);
  }
}

// Runs a search as a whole program. One that prints the wrong thing has an `output` of its own.
template <std::derived_from<Search> Kind>
Run perform(const Attempt& attempt) {
  Kind search = set_up<Kind>(attempt.problem, attempt.puzzle);
  search.steps.assign(attempt.order.begin(), attempt.order.end());
  const auto entries = static_cast<int>(most_entries(attempt.problem, attempt.puzzle));
  search.queue.reserve(entries);
  search.queue.capacity = entries + spare_visits;
  if constexpr (std::derived_from<Kind, PathSearch>) {
    search.follows_parents = attempt.follows_parents;
  }
  search.run();

  Run run{.capped = search.queue.full()};
  if constexpr (requires { search.output(attempt.problem); }) {
    if (!run.capped) run.output = search.output(attempt.problem);
  } else {
    if (!run.capped) run.output = print(attempt.problem, search);
  }
  run.recording = std::move(search.queue.recording);
  return run;
}

// The same, for a mistake that can be made in more than one kind of search.
template <class Path, class Regions, class House = HouseSearch>
Run perform_by_solver(const Attempt& attempt) {
  switch (attempt.problem.solver) {
    case Solver::Path: return perform<Path>(attempt);
    case Solver::Regions: return perform<Regions>(attempt);
    case Solver::House: return perform<House>(attempt);
  }
  std::unreachable();
}

// The textbook search, with no mistake.
Run run_textbook(const Attempt& attempt);

}  // namespace gridwave
