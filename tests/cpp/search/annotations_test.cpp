// What the families add to a solution or a trace, for the page to explain it by.
#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "fields.hpp"
#include "problems/solve.hpp"
#include "search/any_grid.hpp"
#include "solvers/house.hpp"
#include "solvers/regions.hpp"

using namespace gridwave;
using namespace gridwave::testing;

namespace {

const Problem& named(std::string_view id) {
  return **find_problem(id);
}

Solution annotated(const Problem& problem, const Grid& grid) {
  Solution solution = solve(problem, grid).value();
  family_of(problem).annotate(problem, grid, solution.fields);
  return solution;
}

}  // namespace

TEST_CASE("A region that touches a wall twice is added at the first side") {
  // One region goes round the middle wall from above to the right, and another lies below.
  const Grid grid{.size = {.rows = 3, .cols = 3}, .cells = {1, 0, 0, 1, 1, 0, 1, 0, 1}};
  const auto addends = field<Addends>(annotated(named("boj-16946"), grid), "addends");
  CHECK(addends[4] == 0b010'010'010);
  CHECK(addends[1] == 0);
  CHECK(number(annotated(named("boj-16946"), grid), "bestWall") == 4);
}

TEST_CASE("The solver and the textbook search add the same regions to each wall") {
  const Problem& problem = named("boj-16946");
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = any_grid(problem, 12, random);
    REQUIRE(field<Addends>(annotated(problem, grid), "addends") ==
            field<Addends>(trace(problem, grid).value(), "addends"));
  }
}

TEST_CASE("A cell that the runner and the fire would enter together is a tie") {
  const Problem& problem = named("boj-4179");
  const Rules& rules = problem.rules;
  const auto between_walls = [&](const std::vector<std::uint8_t>& row) {
    const int cols = static_cast<int>(row.size());
    Grid grid{.size = {.rows = 3, .cols = cols}, .cells = std::vector(3 * cols, rules.wall())};
    std::ranges::copy(row, grid.cells.begin() + cols);
    return grid;
  };
  const Grid tied = between_walls({rules.wall(), rules.start(), rules.floor(), rules.source()});
  CHECK(field(annotated(problem, tied), "ties") == std::vector{6});
  CHECK(field(trace(problem, tied).value(), "tieBeside")[5] == 6);

  // Here each has a cell to itself.
  const Grid apart =
      between_walls({rules.wall(), rules.start(), rules.floor(), rules.floor(), rules.source()});
  CHECK(field(annotated(problem, apart), "ties").empty());
  CHECK(field(trace(problem, apart).value(), "tieBeside") == std::vector(15, none));
}

TEST_CASE("Each wave adds to the totals, and land drops out in the first wave that misses it") {
  const Grid grid{.size = {.rows = 1, .cols = 6}, .cells = {0, 1, 0, 0, 1, 0}};
  const Trace found = trace(named("leetcode-317"), grid).value();
  CHECK(found.cell == std::vector{1, 0, 2, 3, 4, 3, 5, 2});
  CHECK(field(found, "total") == std::vector{0, 1, 1, 2, 0, 3, 1, 3});
  CHECK(field(found, "droppedIn") == std::vector{1, none, none, none, none, 0});
}

TEST_CASE("A cell with no total in any slice has none in their sum") {
  CHECK(totals_of_parts({7, 3 * no_total, 0}) == Totals{7, no_total, 0});
}

TEST_CASE("A* goes by the cost and the estimate, and greedy search by the estimate alone") {
  const Problem& problem = named("free");
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = any_grid(problem, 9, random);
    const Trace found = trace(problem, grid).value();
    const auto estimate = field<double>(annotated(problem, grid), "estimate");
    std::vector<double> expected;
    if (grid.algorithm == Algorithm::AStar || grid.algorithm == Algorithm::Greedy) {
      for (int entry = 0; entry < found.entries(); ++entry) {
        const Cost so_far = grid.algorithm == Algorithm::AStar ? found.cost[entry] : 0;
        expected.push_back(so_far + estimate.at(found.cell[entry]));
      }
    }
    REQUIRE(field<double>(found, "priority") == expected);
  }
}
