#include "problems/generate.hpp"

#include "grid/limits.hpp"
#include "grid/patterns.hpp"

namespace gridwave {
namespace {

using patterns::open;
using patterns::wall;

// Walls up some passages one cell wide. A pattern is mostly one region, which shows nothing.
void split_into_regions(Grid& grid, Random& random) {
  const auto is_open = [&](Position at) { return grid.size.contains(at) && grid[at] == open; };
  const auto [up, down, left, right] = directions;
  for (Cell cell = 1; cell < grid.size.count() - 1; ++cell) {
    const Position at = grid.size.position_of(cell);
    const bool is_passage = is_open(at + up) == is_open(at + down) &&
                            is_open(at + left) == is_open(at + right) &&
                            is_open(at + up) != is_open(at + left);
    if (is_passage && random.chance(18)) grid[at] = wall;
  }
}

}  // namespace

Result<Puzzle> generate(const Problem& problem, Pattern pattern, Size size, std::uint32_t seed) {
  if (size.rows < 1 || size.cols < 1) return fail(Code::Empty, remark("noCells"));
  if (size.rows > limits::side || size.cols > limits::side) {
    return fail(Code::Limit, remark("gridTooLarge", size.rows, size.cols, limits::side));
  }

  // Other numbers than those that draw the pattern.
  Random random(~std::uint64_t{seed});
  // With more rock, and no tunnel between the corners, caves fall apart into islands.
  const bool as_islands = problem.solver == Solver::Regions && pattern == Pattern::Caves;
  Puzzle puzzle{.grid =
                    as_islands ? patterns::caves(size, 54, random) : generate(pattern, size, seed)};
  Grid& grid = puzzle.grid;
  if (problem.solver == Solver::House) {
    if (pattern != Pattern::Town) add_buildings(grid, random);
    return puzzle;
  }

  for (std::uint8_t& cell : grid.cells) cell = cell == open ? open : wall;
  // Islands may leave a corner out, and a town with no block has had to build on the goal.
  grid.cells.front() = grid.cells.back() = open;
  if (problem.solver == Solver::Regions) split_into_regions(grid, random);
  for (std::uint8_t& cell : grid.cells) cell ^= problem.format.open;
  if (problem.format.has_ends) {
    puzzle.start = puzzle.start_or_corner();
    puzzle.goal = puzzle.goal_or_corner();
  }
  return puzzle;
}

}  // namespace gridwave
