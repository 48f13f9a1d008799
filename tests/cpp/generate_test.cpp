#include "problems/generate.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "fields.hpp"
#include "grid/limits.hpp"
#include "problems/solve.hpp"

using namespace gridwave;

namespace {

constexpr std::array all_patterns{Pattern::Maze, Pattern::Caves, Pattern::Random, Pattern::Town,
                                  Pattern::Terrain};

void check_usable(const Problem& problem, const Grid& grid) {
  const Solution solution = solve(problem, grid).value();
  if (problem.kind == Kind::House) {
    REQUIRE(!testing::field(solution, "spots").empty());
    REQUIRE((grid.size.count() == 1 || std::ranges::count(grid.cells, problem.rules.source()) > 0));
    return;
  }
  REQUIRE(grid.cells.front() == problem.rules.floor());
  REQUIRE(grid.cells.back() == problem.rules.floor());
  REQUIRE(grid.start.has_value() == problem.format.has_ends);
  if (problem.kind == Kind::Path) REQUIRE(!testing::field(solution, "path").empty());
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
          const Grid grid = generate(problem, pattern, size, seed).value();
          REQUIRE(grid.size == size);
          check_usable(problem, grid);
        }
      }
    }
  }
}

TEST_CASE("Every problem has a board of every pattern that can be solved") {
  for (const Problem& problem : problems()) {
    for (const Pattern pattern : all_patterns) {
      for (const Size size : {Size{.rows = 1, .cols = 3}, Size{.rows = 9, .cols = 14}}) {
        CAPTURE(problem.id, pattern, size.rows);
        CHECK(solve(problem, generate(problem, pattern, size, 5).value()));
      }
    }
  }
}

TEST_CASE("A seed gives its own grid, with both walls and room to walk") {
  const Size size{.rows = 20, .cols = 30};
  for (const Pattern pattern : std::span(all_patterns).first(4)) {
    const Grid grid = generate_walls(pattern, size, 7);
    CHECK(grid == generate_walls(pattern, size, 7));
    CHECK(grid != generate_walls(pattern, size, 8));
    const auto open = std::ranges::count(grid.cells, 0);
    CHECK((open > size.count() / 4 && open < size.count() * 3 / 4));
  }
}

TEST_CASE("A generated grid for regions has several") {
  const Problem& problem = **find_problem("cses-1192");
  for (const Pattern pattern : std::span(all_patterns).first(4)) {
    const Grid grid = generate(problem, pattern, {.rows = 20, .cols = 30}, 7).value();
    CHECK(std::stoi(solve(problem, grid)->output) >= 3);
  }
}

TEST_CASE("A size out of range is refused") {
  const auto code_for = [](Size size) {
    return generate(problems().front(), Pattern::Maze, size, 1).error().code;
  };
  CHECK(code_for({.rows = 0, .cols = 5}) == Code::Empty);
  CHECK(code_for({.rows = 5, .cols = limits::side + 1}) == Code::Limit);
}

TEST_CASE("A generated grid with doors cannot be left without both keys") {
  const Problem& problem = **find_problem("boj-1194");
  const Tiles tiles = problem.rules.tiles;
  std::uint32_t seed = 0;
  for (const Pattern pattern : all_patterns) {
    const Grid grid = generate(problem, pattern, {.rows = 9, .cols = 14}, ++seed).value();
    CHECK(solve(problem, grid)->output != "-1");
    for (const int key : {0, 1}) {
      Grid keyless = grid;
      std::ranges::replace(keyless.cells, first_with(tiles, Role::Key) + key,
                           first_with(tiles, Role::Floor));
      CHECK(solve(problem, keyless)->output == "-1");
    }
  }
}
