#include "mistakes/mistake.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <cstdio>

#include "mistakes/divergence.hpp"
#include "mistakes/smallest.hpp"
#include "mistakes/verdict.hpp"
#include "problems/constraints.hpp"
#include "search/any_grid.hpp"
#include "search/playable.hpp"

using namespace gridwave;
using namespace gridwave::testing;

namespace {

void for_each_pair(auto check) {
  for (const Problem& problem : problems()) {
    for (const Mistake& mistake : mistakes_of(problem)) {
      CAPTURE(mistake.id, problem.id);
      check(problem, mistake);
    }
  }
}

}  // namespace

TEST_CASE("Every problem has at least three mistakes that give a wrong answer") {
  for (const Problem& problem : problems()) {
    if (!problem.has_judge) continue;
    CHECK(std::ranges::count(mistakes_of(problem), false, &Mistake::slow) >= 3);
  }
}

TEST_CASE("Each gallery grid is one that the judge could give, and fails in all 24 orders") {
  for_each_pair([](const Problem& problem, const Mistake& mistake) {
    INFO("It may need a drawing: see \"A new mistake\" in docs/adding-a-problem.md.");
    const Grid grid = gallery_grid(problem, mistake);
    CHECK(within_constraints(problem, grid));
    const Run right = run_textbook({.problem = problem, .grid = grid});
    for (const Order& order : all_orders()) {
      const Run wrong = mistake.run({.problem = problem, .grid = grid, .order = order});
      REQUIRE(!wrong.capped);
      REQUIRE(accepts(problem, grid, wrong.output) == mistake.slow);
      REQUIRE((!mistake.slow || wrong.visits() >= too_slow * right.visits()));
      REQUIRE(divergence(right, wrong, mistake.slow).has_value());
    }
  });
}

// Up to a size that a test can afford. The hidden test below goes on from there.
TEST_CASE("No smaller grid than the gallery's fails in all 24 orders") {
  for_each_pair([](const Problem& problem, const Mistake& mistake) {
    const int cells = gallery_grid(problem, mistake).size.count();
    const int affordable = mistake.slow ? cells
                           : problem.format.has_ends
                               ? 6
                               : static_cast<int>(9 / std::log2(problem.rules.tiles.size()));
    CHECK(!SmallestSearch(problem, mistake, 1 << 9).up_to(std::min(cells - 1, affordable)));
  });
}

TEST_CASE("The gallery uses every drawing") {
  for_each_pair([](const Problem& listed_for, const Mistake& mistake) {
    for (const std::string_view drawing : drawings_of(mistake)) {
      CAPTURE(drawing);
      CHECK(std::ranges::any_of(problems(), [&](const Problem& problem) {
        return problem.kind == listed_for.kind && mistake.applies_to(problem) &&
               grid_of(problem, drawing) == gallery_grid(problem, mistake);
      }));
    }
  });
}

TEST_CASE("A mistake runs on any grid, can be played back, and is what its row says") {
  Random random(2);
  for_each_pair([&](const Problem& problem, const Mistake& mistake) {
    for (int round = 0; round < 20; ++round) {
      CAPTURE(round);
      const Grid grid = any_grid(problem, mistake.slow ? 3 : 6, random);
      const Run run = mistake.run({.problem = problem, .grid = grid});
      REQUIRE(flaw_in(run.trace, grid.size).empty());
      if (mistake.slow && !run.capped) REQUIRE(accepts(problem, grid, run.output));
      if (mistake.depends_on_order || problem.output == Output::Directions) continue;
      const Order& order = all_orders()[random.below(24)];
      REQUIRE(mistake.run({.problem = problem, .grid = grid, .order = order}).output == run.output);
    }
  });
}

TEST_CASE("A search that blows up is stopped, and can still be played back") {
  const Size size{.rows = 30, .cols = 30};
  for (const auto& [id, name] :
       {std::pair("boj-2206", "backtracking"), std::pair("cses-1192", "mark-on-pop")}) {
    const Problem& problem = **find_problem(id);
    const Grid grid{.size = size, .cells = std::vector<std::uint8_t>(size.count())};
    const Run run = find_mistake(problem, name)->run({.problem = problem, .grid = grid});
    CHECK(run.capped);
    CHECK(run.output.empty());
    CHECK(flaw_in(run.trace, size).empty());
  }
}

TEST_CASE("A depth-first search can be lucky in its order of neighbours") {
  const auto failing_orders = [](std::string_view id, std::string_view name,
                                 std::string_view drawing) {
    const Problem& problem = **find_problem(id);
    const Mistake mistake = *find_mistake(problem, name);
    return std::ranges::count_if(all_orders(), [&](const Order& order) {
      return exposes(problem, mistake, *grid_of(problem, drawing), {&order, 1});
    });
  };
  CHECK(failing_orders("leetcode-1293", "dfs-memo", "....../#.#.#./#...##/#####.") == 12);
  CHECK(failing_orders("programmers-1844", "dfs-first-path", "...../...../...../...../.....") ==
        16);
}

TEST_CASE("The orders of neighbours are all different, and begin with the textbook's") {
  const auto orders = all_orders();
  CHECK(orders.front() == directions);
  for (const Order& order : orders) CHECK(std::ranges::count(orders, order) == 1);
}

// Hidden, since it takes many minutes. It prints the drawings for each `mistakes.cpp`.
TEST_CASE("Search for the gallery's grids", "[.gallery]") {
  for_each_pair([](const Problem& problem, const Mistake& mistake) {
    if (const char* only = std::getenv("MISTAKE"); only != nullptr && mistake.id != only) return;
    if (const char* only = std::getenv("PROBLEM"); only != nullptr && problem.id != only) return;
    const auto found = SmallestSearch(problem, mistake, 1 << 18).up_to(mistake.slow ? 225 : 36);
    REQUIRE(found);
    std::printf("%s in %s: %s, with a budget of %d\n", std::string(mistake.id).c_str(),
                std::string(problem.id).c_str(), found->rows.c_str(), found->breaks);
  });
}
