#include "problems/generate.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "grid/limits.hpp"
#include "problems/solve.hpp"

using namespace gridwave;

namespace {

constexpr std::array all_patterns{Pattern::Maze, Pattern::Caves, Pattern::Random, Pattern::Town};

void check_usable(const Problem& problem, const Puzzle& puzzle) {
  const Solution solution = solve(problem, puzzle).value();
  if (problem.solver == Solver::House) {
    REQUIRE(!std::get<House>(solution.found).spots.empty());
    REQUIRE((puzzle.grid.size.count() == 1 || std::ranges::count(puzzle.grid.cells, building) > 0));
    return;
  }
  REQUIRE(puzzle.grid.cells.front() == problem.format.open);
  REQUIRE(puzzle.grid.cells.back() == problem.format.open);
  REQUIRE(puzzle.start.has_value() == problem.format.has_ends);
  if (problem.solver == Solver::Path) REQUIRE(!std::get<Path>(solution.found).cells.empty());
}

}  // namespace

TEST_CASE("Every pattern at every size has open ends that are joined, or a spot for a house") {
  std::uint32_t seed = 0;
  for (const auto* id : {"programmers-1844", "cses-1193", "leetcode-200", "leetcode-317"}) {
    const Problem& problem = **find_problem(id);
    for (const Pattern pattern : all_patterns) {
      for (const int rows : {1, 2, 3, 4, 6, 9, 22}) {
        for (const int cols : {1, 2, 3, 5, 8, 13, 31}) {
          CAPTURE(id, pattern, rows, cols, ++seed);
          const Size size{.rows = rows, .cols = cols};
          const Puzzle puzzle = generate(problem, pattern, size, seed).value();
          REQUIRE(puzzle.grid.size == size);
          check_usable(problem, puzzle);
        }
      }
    }
  }
}

TEST_CASE("A seed gives its own grid, with both walls and room to walk") {
  const Size size{.rows = 20, .cols = 30};
  for (const Pattern pattern : all_patterns) {
    const Grid grid = generate(pattern, size, 7);
    CHECK(grid == generate(pattern, size, 7));
    CHECK(grid != generate(pattern, size, 8));
    const auto open = std::ranges::count(grid.cells, 0);
    CHECK((open > size.count() / 4 && open < size.count() * 3 / 4));
  }
}

TEST_CASE("A generated grid for regions has several") {
  const Problem& problem = **find_problem("cses-1192");
  for (const Pattern pattern : all_patterns) {
    const Puzzle puzzle = generate(problem, pattern, {.rows = 20, .cols = 30}, 7).value();
    CHECK(std::stoi(solve(problem, puzzle)->output) >= 3);
  }
}

TEST_CASE("A size out of range is refused") {
  const auto code_for = [](Size size) {
    return generate(problems().front(), Pattern::Maze, size, 1).error().code;
  };
  CHECK(code_for({.rows = 0, .cols = 5}) == Code::Empty);
  CHECK(code_for({.rows = 5, .cols = limits::side + 1}) == Code::Limit);
}
