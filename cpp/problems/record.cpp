#include "problems/record.hpp"

#include <algorithm>
#include <utility>

#include "grid/limits.hpp"
#include "problems/solve.hpp"
#include "search/house_search.hpp"

namespace gridwave {

Errand errand_of(const Problem& problem, const Puzzle& puzzle) {
  return {.start = puzzle.grid.size.cell_at(puzzle.start_or_corner()),
          .goal = puzzle.grid.size.cell_at(puzzle.goal_or_corner()),
          .budget = budget_of(problem, puzzle)};
}

WallNumber wall_number_of(const Problem& problem) {
  if (!problem.opens_a_wall()) return WallNumber::None;
  return problem.output == Output::WallDigits ? WallNumber::Digit : WallNumber::Reach;
}

std::int64_t most_entries(const Problem& problem, const Puzzle& puzzle) {
  std::int64_t layers = 1;
  if (problem.solver == Solver::Path) layers += budget_of(problem, puzzle);
  if (problem.solver == Solver::House) layers = std::ranges::count(puzzle.grid.cells, building);
  return std::max<std::int64_t>(layers, 1) * puzzle.grid.size.count();
}

std::optional<Recording> record(const Problem& problem, const Puzzle& puzzle) {
  const std::int64_t entries = most_entries(problem, puzzle);
  if (entries > limits::recorded_entries) return std::nullopt;
  const auto recording_of = [entries](auto search) {
    search.queue.reserve(entries);
    search.run();
    return std::move(search.queue.recording);
  };
  const Grid& grid = puzzle.grid;
  const std::uint8_t open = problem.format.open;
  switch (problem.solver) {
    case Solver::Path: return recording_of(PathSearch(grid, open, errand_of(problem, puzzle)));
    case Solver::Regions: return recording_of(RegionSearch(grid, open, wall_number_of(problem)));
    case Solver::House: return recording_of(HouseSearch(grid));
  }
  std::unreachable();
}

}  // namespace gridwave
