// The forms that people paste are in tests/js/pastes.jsonl, where their messages can be checked.
#include <catch2/catch_test_macros.hpp>

#include "grid/random.hpp"
#include "round_trip.hpp"

using namespace gridwave;

namespace {

// Gives the grid a budget and ends, where the format has them, and checks every notation.
void check_round_trips(const Problem& problem, Grid grid, Random& random) {
  const Size size = grid.size;
  // A second runner is a typo.
  for (auto cell = grid.cells.begin(); cell != grid.cells.end(); ++cell) {
    if (!problem.rules.tiles[*cell].unique) continue;
    std::replace(cell + 1, grid.cells.end(), *cell, problem.rules.floor());
  }
  if (problem.format.has_budget) grid.breaks = random.below(13);
  if (problem.format.has_ends) {
    if (size.count() == 1) return;
    const Cell start = random.below(size.count());
    const Cell goal = (start + 1 + random.below(size.count() - 1)) % size.count();
    grid.start = size.position_of(start);
    grid.goal = size.position_of(goal);
    grid.cells[start] = grid.cells[goal] = problem.rules.floor();
  }
  for (const Notation notation : notations) {
    if (round_trips(problem, grid, notation)) continue;
    FAIL(problem.id << " does not read back:\n" << write(schema_of(problem), grid, notation));
  }
}

}  // namespace

// Tiny grids are the hard ones: there a header, a row and a budget all look alike.
TEST_CASE("Every grid of up to four cells reads back from every notation") {
  Random random(1);
  for (const Problem& problem : problems()) {
    // The random grids below have the rest of a long alphabet.
    const int symbols = std::min(static_cast<int>(problem.rules.tiles.size()), 4);
    for (int rows = 1; rows <= 4; ++rows) {
      for (int cols = 1; rows * cols <= 4; ++cols) {
        // Counts through the grids, with the cells as the digits of the count.
        for (int count = 0, carry = 0; carry == 0; ++count) {
          Grid grid{.size = {.rows = rows, .cols = cols}};
          for (carry = count; std::ssize(grid.cells) < grid.size.count(); carry /= symbols) {
            grid.cells.push_back(carry % symbols);
          }
          check_round_trips(problem, grid, random);
        }
      }
    }
  }
}

TEST_CASE("Random grids read back from every notation") {
  Random random(2);
  for (const Problem& problem : problems()) {
    for (int run = 0; run < 100; ++run) {
      Grid grid{.size = {.rows = 1 + random.below(12), .cols = 1 + random.below(12)}};
      grid.cells.resize(grid.size.count());
      for (auto& cell : grid.cells)
        cell = random.below(static_cast<int>(problem.rules.tiles.size()));
      check_round_trips(problem, grid, random);
    }
  }
}

TEST_CASE("A grid is written as its judge or its language writes it") {
  const Grid grid{.size = {.rows = 2, .cols = 2}, .cells = {0, 1, 0, 0}, .breaks = 3};
  const auto written = [&](std::string_view id, Notation notation) {
    return write(schema_of(*find_problem(id).value()), grid, notation);
  };
  CHECK(written("boj-2206", Notation::Judge) == "2 2\n01\n00");
  CHECK(written("boj-14442", Notation::Judge) == "2 2 3\n01\n00");
  CHECK(written("boj-2667", Notation::Judge) == "2\n01\n00");
  CHECK(written("cses-1193", Notation::Judge) == "2 2\nA#\n.B");
  CHECK(written("leetcode-1293", Notation::Judge) == "[[0,1],\n [0,0]]\n3");
  CHECK(written("leetcode-200", Notation::Judge) == "[[\"0\",\"1\"],\n [\"0\",\"0\"]]");
  CHECK(written("boj-14442", Notation::Json) == "{\"grid\": [\n  [0,1],\n  [0,0]\n], \"k\": 3}");
  CHECK(written("boj-14442", Notation::Cpp) ==
        "vector<vector<int>> grid = {\n    {0, 1},\n    {0, 0},\n};\nint k = 3;");
  CHECK(written("cses-1192", Notation::Python) == "grid = [\n    \".#\",\n    \"..\",\n]");
  CHECK(written("boj-2206", Notation::Bare) == "01/00");
}
