#include "mistakes/mistake.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstdio>

#include "mistakes/parting.hpp"
#include "mistakes/smallest.hpp"
#include "mistakes/verdict.hpp"
#include "problems/promises.hpp"
#include "search/any_puzzle.hpp"
#include "search/playable.hpp"

using namespace gridwave;
using namespace gridwave::testing;

namespace {

void for_each_pair(auto check) {
  for (const Mistake& mistake : mistakes()) {
    for (const Problem& problem : problems()) {
      CAPTURE(mistake.id, problem.id);
      if (mistake.applies_to(problem)) check(problem, mistake);
    }
  }
}

}  // namespace

TEST_CASE("Every problem has at least three mistakes that give a wrong answer") {
  for (const Problem& problem : problems()) {
    CHECK(std::ranges::count_if(mistakes(), [&](const Mistake& mistake) {
            return mistake.applies_to(problem) && !mistake.slow;
          }) >= 3);
  }
}

TEST_CASE("Each gallery grid is one that the judge could give, and fails in all 24 orders") {
  for_each_pair([](const Problem& problem, const Mistake& mistake) {
    const Puzzle puzzle = gallery_puzzle(problem, mistake);
    CHECK(keeps_promises(problem, puzzle));
    const Run right = run_textbook({.problem = problem, .puzzle = puzzle});
    for (const Order& order : all_orders()) {
      const Run wrong = mistake.run({.problem = problem, .puzzle = puzzle, .order = order});
      REQUIRE(!wrong.capped);
      REQUIRE(accepts(problem, puzzle, wrong.output) == mistake.slow);
      REQUIRE((!mistake.slow || wrong.visits() >= too_slow * right.visits()));
      REQUIRE(parting(right, wrong) != none);
    }
  });
}

// Up to a size that a test can afford. The hidden test below goes on from there.
TEST_CASE("No smaller grid than the gallery's fails in all 24 orders") {
  for_each_pair([](const Problem& problem, const Mistake& mistake) {
    const int cells = gallery_puzzle(problem, mistake).grid.size.count();
    const int affordable = mistake.slow ? cells : problem.format.has_ends ? 6 : 9;
    CHECK(!Hunt(problem, mistake, 1 << 9).up_to(std::min(cells - 1, affordable)));
  });
}

TEST_CASE("The gallery uses every sketch") {
  for (const Sketch& sketch : sketches()) {
    CAPTURE(sketch.mistake, sketch.rows);
    CHECK(std::ranges::any_of(problems(), [&](const Problem& problem) {
      const auto mistake = find_mistake(problem, sketch.mistake);
      return mistake && puzzle_of(problem, sketch) == gallery_puzzle(problem, **mistake);
    }));
  }
}

TEST_CASE("A mistake runs on any grid, can be played back, and is what its row says") {
  Random random(2);
  for_each_pair([&](const Problem& problem, const Mistake& mistake) {
    for (int round = 0; round < 40; ++round) {
      CAPTURE(round);
      const Puzzle puzzle = any_puzzle(problem, mistake.slow ? 3 : 6, random);
      const Run run = mistake.run({.problem = problem, .puzzle = puzzle});
      REQUIRE(flaw_in(run.recording, puzzle.grid.size).empty());
      if (mistake.slow && !run.capped) REQUIRE(accepts(problem, puzzle, run.output));
      if (mistake.depends_on_order || problem.output == Output::Directions) continue;
      const Order& order = all_orders()[random.below(24)];
      REQUIRE(mistake.run({.problem = problem, .puzzle = puzzle, .order = order}).output ==
              run.output);
    }
  });
}

TEST_CASE("A search that blows up is stopped, and can still be played back") {
  const Size size{.rows = 30, .cols = 30};
  for (const auto& [id, name] :
       {std::pair("boj-2206", "backtracking"), std::pair("cses-1192", "mark-on-pop")}) {
    const Problem& problem = **find_problem(id);
    const Puzzle puzzle{.grid = {.size = size, .cells = std::vector<std::uint8_t>(size.count())}};
    const Run run = (*find_mistake(problem, name))->run({.problem = problem, .puzzle = puzzle});
    CHECK(run.capped);
    CHECK(run.output.empty());
    CHECK(flaw_in(run.recording, size).empty());
  }
}

TEST_CASE("A depth-first search can be lucky in its order of neighbours") {
  const auto failing_orders = [](std::string_view id, const Sketch& sketch) {
    const Problem& problem = **find_problem(id);
    const Mistake& mistake = **find_mistake(problem, sketch.mistake);
    return std::ranges::count_if(all_orders(), [&](const Order& order) {
      return exposes(problem, mistake, *puzzle_of(problem, sketch), {&order, 1});
    });
  };
  CHECK(failing_orders("leetcode-1293",
                       {.mistake = "dfs-memo", .rows = "....../#.#.#./#...##/#####."}) == 12);
  CHECK(failing_orders("programmers-1844", {.mistake = "dfs-first-path",
                                            .rows = "...../...../...../...../....."}) == 16);
}

TEST_CASE("The orders of neighbours are all different, and begin with the textbook's") {
  const auto orders = all_orders();
  CHECK(orders.front() == directions);
  for (const Order& order : orders) CHECK(std::ranges::count(orders, order) == 1);
}

// Hidden, since it takes many minutes. It prints the rows for `cpp/mistakes/sketches.cpp`.
TEST_CASE("Search for the gallery's grids", "[.gallery]") {
  for_each_pair([](const Problem& problem, const Mistake& mistake) {
    if (const char* only = std::getenv("MISTAKE"); only != nullptr && mistake.id != only) return;
    const auto found = Hunt(problem, mistake, 1 << 18).up_to(mistake.slow ? 225 : 36);
    REQUIRE(found);
    std::printf("{.mistake = \"%s\", .rows = \"%s\", .breaks = %d},  // %s\n",
                std::string(mistake.id).c_str(), found->rows.c_str(), found->breaks,
                std::string(problem.id).c_str());
  });
}
