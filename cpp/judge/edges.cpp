#include <algorithm>
#include <utility>

#include "judge/pose.hpp"
#include "judge/shapes.hpp"
#include "judge/trial.hpp"
#include "mistakes/mistake.hpp"
#include "problems/promises.hpp"

namespace gridwave::judge {
namespace {

// A judge's limits can turn two edge cases into the same one.
void add_if_new(std::vector<Trial>& trials, std::string_view name, Puzzle puzzle) {
  if (std::ranges::find(trials, puzzle, &Trial::puzzle) != trials.end()) return;
  trials.push_back({.name = name, .puzzle = std::move(puzzle)});
}

}  // namespace

std::vector<Trial> edge_trials(const Problem& problem) {
  std::vector<Trial> trials;
  Random random(0);
  const auto sized = [&](int rows, int cols) { return fit(problem, {.rows = rows, .cols = cols}); };
  const auto add = [&](std::string_view name, Grid shape, int breaks = 1) {
    add_if_new(trials, name, pose(problem, std::move(shape), breaks, random));
  };

  add("the smallest grid", open_floor(sized(1, 1)));
  add("the smallest grid", solid(sized(1, 1)));
  for (const int length : {2, 3, 12}) {
    for (const auto shape : {open_floor, solid, checkerboard}) {
      add("the flattest kind of grid", shape(sized(1, length)));
      add("the narrowest kind of grid", shape(sized(length, 1)));
    }
  }
  for (const Size size : {sized(2, 2), sized(3, 4), sized(7, 5)}) {
    add("a grid with no walls", open_floor(size));
    add("a grid full of walls", solid(size));
    add("a checkerboard", checkerboard(size));
    add("a field of pillars", pillars(size));
  }
  if (problem.format.has_budget) {
    for (const int breaks : {1, 2, 9, 10}) {
      add("a path that needs every break", solid(sized(1, breaks + 2)), breaks);
      add("a path that needs one break too many", solid(sized(1, breaks + 3)), breaks);
    }
  }
  if (problem.solver == Solver::House) {
    Puzzle crowded{.grid = solid(sized(2, 3))};
    std::ranges::fill(crowded.grid.cells, building);
    add_if_new(trials, "a town with no land", crowded);
  }
  return trials;
}

std::vector<Trial> gallery_trials(const Problem& problem) {
  std::vector<Trial> trials;
  for (const Mistake& mistake : mistakes()) {
    if (!mistake.applies_to(problem)) continue;
    Puzzle puzzle = gallery_puzzle(problem, mistake);
    if (keeps_promises(problem, puzzle)) add_if_new(trials, "a grid from the gallery", puzzle);
  }
  return trials;
}

}  // namespace gridwave::judge
