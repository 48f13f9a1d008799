#include "problems/solve.hpp"

#include <algorithm>

#include "grid/limits.hpp"
#include "problems/output.hpp"
#include "solvers/digits.hpp"

namespace gridwave {
namespace {

Trip trip_of(const Problem& problem, const Puzzle& puzzle) {
  return {.grid = puzzle.grid,
          .open = problem.format.open,
          .start = puzzle.start_or_corner(),
          .goal = puzzle.goal_or_corner()};
}

bool within_limit(Size size, int budget) {
  return std::int64_t{size.count()} * (budget + 1) <= limits::path_states;
}

// With as many breaks as a direct path has cells, or as there are walls, every cell is as near as
// it can be. So this cut changes no cell's distance.
int useful_budget(const Problem& problem, const Puzzle& puzzle) {
  const int asked = puzzle.breaks.value_or(problem.breaks);
  if (asked == 0) return 0;
  const Size size = puzzle.grid.size;
  const int walls = size.count() - count_digit(puzzle.grid, problem.format.open);
  return std::min({asked, walls, size.rows + size.cols - 1});
}

// This cut keeps the path, but may leave other cells further away, so it is a last resort.
int fit_to_limit(const Trip& trip, int budget) {
  if (within_limit(trip.grid.size, budget)) return budget;
  return std::min(budget, fewest_walls_on_direct_path(trip));
}

std::vector<Remark> notes_on_size(const Problem& problem, Size size) {
  std::vector<Remark> notes;
  if (std::max(size.rows, size.cols) > problem.judge.max_side) {
    notes.push_back(remark("largerThanJudge", size.rows, size.cols, problem.judge.max_side));
  }
  return notes;
}

Result<Solution> solve_path(const Problem& problem, const Puzzle& puzzle) {
  const Size size = puzzle.grid.size;
  const Trip trip = trip_of(problem, puzzle);
  const int useful = useful_budget(problem, puzzle);
  const int budget = fit_to_limit(trip, useful);
  if (!within_limit(size, budget)) {
    return fail(Code::Limit, remark("tooManyStates", size.count(), budget, limits::path_states,
                                    limits::path_states / size.count() - 1));
  }
  const bool may_break = puzzle.breaks.value_or(problem.breaks) > 0;
  Path path = may_break ? find_breaking_path(trip, budget) : find_path(trip);

  std::vector<Remark> notes = notes_on_size(problem, size);
  if (budget < useful) notes.push_back(remark("budgetCut", budget));
  const bool start_on_wall = puzzle.grid[trip.start] != trip.open;
  if (path.cells.empty() && (start_on_wall || puzzle.grid[trip.goal] != trip.open)) {
    const std::string_view symbols = problem.format.symbols;
    notes.push_back(remark(start_on_wall ? "startOnWall" : "goalOnWall",
                           symbols.substr(trip.open, 1), symbols.substr(1 - trip.open, 1)));
  }
  return Solution{.output = print(problem.output, size, path),
                  .notes = std::move(notes),
                  .found = std::move(path)};
}

Solution solve_regions(const Problem& problem, const Grid& grid) {
  Regions regions = find_regions(grid, problem.format.open);
  if (problem.opens_a_wall()) regions.reach = find_reach(grid.size, regions);
  return {.output = print(problem.output, grid.size, regions),
          .notes = notes_on_size(problem, grid.size),
          .found = std::move(regions)};
}

}  // namespace

int budget_of(const Problem& problem, const Puzzle& puzzle) {
  return fit_to_limit(trip_of(problem, puzzle), useful_budget(problem, puzzle));
}

Result<Town> begin_house(const Problem& problem, const Puzzle& puzzle) {
  if (auto valid = validate(problem, puzzle); !valid) return std::unexpected(valid.error());
  Town town = survey(puzzle.grid);
  const std::int64_t cells = puzzle.grid.size.count();
  const std::int64_t buildings = std::ssize(town.buildings);
  if (town.candidates > 0 && cells * buildings > limits::house_work) {
    return fail(Code::Limit, remark("tooManyBuildings", cells, buildings, limits::house_work,
                                    limits::house_work / cells));
  }
  return town;
}

Solution finish_house(const Problem& problem, const Puzzle& puzzle, Totals totals) {
  House house = choose_spots(std::move(totals));
  std::vector<Remark> notes = notes_on_size(problem, puzzle.grid.size);
  if (count_digit(puzzle.grid, building) == 0) notes.push_back(remark("noBuilding"));
  return {.output = print(house), .notes = std::move(notes), .found = std::move(house)};
}

Result<Solution> solve(const Problem& problem, const Puzzle& puzzle) {
  if (problem.solver == Solver::House) {
    const Result<Town> town = begin_house(problem, puzzle);
    if (!town) return std::unexpected(town.error());
    return finish_house(problem, puzzle, sum_moves(*town));
  }
  if (auto valid = validate(problem, puzzle); !valid) return std::unexpected(valid.error());
  if (problem.solver == Solver::Path) return solve_path(problem, puzzle);
  return solve_regions(problem, puzzle.grid);
}

}  // namespace gridwave
