#include <algorithm>
#include <utility>

#include "judge/pose.hpp"
#include "judge/shapes.hpp"
#include "judge/trial.hpp"
#include "problems/promises.hpp"

namespace gridwave::judge {
namespace {

// Python takes seconds for each million states, so the most breaks come with a smaller grid.
constexpr int affordable_states = 500'000;

int side_for(const Problem& problem, int breaks) {
  int side = problem.judge.max_side;
  // No shortest path breaks more walls than it takes moves across an open grid.
  while (side * side * (std::min(breaks, 2 * side) + 1) > affordable_states) --side;
  return side;
}

}  // namespace

std::vector<Trial> largest_trials(const Problem& problem, std::uint32_t seed) {
  std::vector<Trial> trials;
  Random random(seed);
  const auto add = [&](std::string_view name, Grid shape, int breaks = 1) -> Puzzle& {
    trials.push_back({.name = name, .puzzle = pose(problem, std::move(shape), breaks, random)});
    return trials.back().puzzle;
  };
  const int side = problem.judge.max_side;
  const Size full{.rows = side, .cols = side};
  const int most = most_breaks(problem, full);

  if (!problem.judge.square) {
    add("the longest row", open_floor(fit(problem, {.rows = 1, .cols = side})));
    add("the longest column", open_floor(fit(problem, {.rows = side, .cols = 1})));
  }
  // With a break to spend, the scatter and the corridor are the harder tests, and costly enough.
  const bool breaks_walls = problem.breaks > 0 || problem.format.has_budget;
  if (!breaks_walls || full.count() <= affordable_states) {
    add("the largest open grid", open_floor(full), most);
  }
  add("the largest scatter of walls", scatter(full, 30, random));

  if (problem.solver == Solver::Regions) {
    add("the largest checkerboard", checkerboard(full));
  } else {
    add("the longest corridor", switchbacks(full, breaks_walls ? 2 : 1));
  }
  if (problem.format.has_budget) {
    const int deep_side = side_for(problem, most);
    const Size deep{.rows = deep_side, .cols = deep_side};
    add("a large grid with the most breaks", scatter(deep, 40, random), most);
    add("a large grid with many breaks",
        scatter(fit(problem, {.rows = 100, .cols = 100}), 55, random), 10);
  }
  if (problem.solver == Solver::House) {
    Puzzle& town = add("the largest town", pillars(full));
    std::ranges::replace(town.grid.cells, obstacle, building);
  }
  return trials;
}

}  // namespace gridwave::judge
