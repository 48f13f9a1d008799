#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>
#include <string>
#include <vector>

#include "grid/shapes.hpp"
#include "judge/trial.hpp"
#include "mistakes/gallery.hpp"
#include "problems/constraints.hpp"
#include "problems/solve.hpp"

using namespace gridwave;
using namespace gridwave::judge;

namespace {

const Problem& problem_named(std::string_view id) {
  return *find_problem(id).value();
}

std::vector<std::string_view> names_of(const std::vector<Trial>& trials) {
  std::vector<std::string_view> names(trials.size());
  std::ranges::transform(trials, names.begin(), &Trial::name);
  return names;
}

// The first number in the output, or 0.
int answer_to(const Problem& problem, const Grid& grid) {
  const std::string output = solve(problem, grid).value().output;
  const std::size_t first = output.find_first_of("-0123456789");
  return first == std::string::npos ? 0 : std::stoi(output.substr(first));
}

std::vector<int> answers_to(std::string_view id, std::string_view name) {
  std::vector<int> answers;
  for (const Trial& trial : rule_trials(problem_named(id))) {
    if (trial.name == name) answers.push_back(answer_to(problem_named(id), trial.grid));
  }
  return answers;
}

// The most that the textbook search does on any of the largest trials.
struct Extremes {
  int states = 0;
  int queue = 0;
  int route = 0;
};

Extremes extremes_of(const Problem& problem, int divisor) {
  Extremes most;
  for (const Trial& trial : largest_trials(problem, 1, divisor)) {
    const Trace search = trace(problem, trial.grid).value_or(Trace{});
    most.states = std::max(most.states, search.entries());
    for (int step = 0; step < search.steps(); ++step) {
      most.queue = std::max(most.queue, search.joined[step] - search.taken[step]);
    }
    std::vector<int> moves(search.entries());
    for (int entry = 0; entry < search.entries(); ++entry) {
      if (search.parent[entry] != none) moves[entry] = moves[search.parent[entry]] + 1;
      most.route = std::max(most.route, moves[entry]);
    }
  }
  return most;
}

}  // namespace

TEST_CASE("A move is needed only where the answer changes without it") {
  const Problem& problem = problem_named("leetcode-1091");
  const Grid open = shapes::open_floor({.rows = 4, .cols = 4});
  CHECK(needs_move(problem, open, {.row = 1, .col = 1}));
  CHECK_FALSE(needs_move(problem, open, {.row = 1, .col = 0}));
  const Grid hook = grid_of(problem, ".#..../.#.##./.##.#./...##./#####./#####.").value();
  CHECK(needs_move(problem, hook, {.row = -1, .col = -1}));
}

TEST_CASE("Each move and each jump is needed by some trial") {
  for (const Problem& problem : problems()) {
    // Of a pair that sits too close, one finds the other even if a move is missing.
    if (!problem.has_judge || problem.output == Output::KeptApart) continue;
    const std::vector<Trial> trials = rule_trials(problem);
    for (const auto moves : {problem.rules.moves, problem.rules.jumps}) {
      for (const Position move : moves) {
        CAPTURE(problem.id, move.row, move.col);
        CHECK(std::ranges::any_of(
            trials, [&](const Trial& trial) { return needs_move(problem, trial.grid, move); }));
      }
    }
  }
}

TEST_CASE("Each rule decides some trial") {
  using Answers = std::vector<int>;
  CHECK(answers_to("boj-4179", "a dead heat with the fire") == Answers{0, 0});
  CHECK(answers_to("boj-4179", "a race won by one move") == Answers{5, 5});
  CHECK(answers_to("boj-4179", "a fire on the side opposite the way out") == Answers(4, 5));
  CHECK(answers_to("boj-1194", "keys that are passed twice") == Answers{19});
  CHECK(answers_to("boj-1194", "a door whose key is missing") == Answers(6, -1));
  CHECK(answers_to("boj-14442", "a tempting way round a wall") == Answers{13, 13, 13, 34, 34, 34});
  CHECK(answers_to("boj-14442", "a wall that takes every break") == Answers{7, 7, 7, 14, 14, 14});
  CHECK(answers_to("boj-14442", "a wall that is one cell too thick") == Answers(6, -1));
  CHECK(answers_to("boj-14442", "a long way round that saves every break") == Answers(3, 96));
  CHECK(answers_to("boj-1600", "a long walk that saves every jump") == Answers(2, 90));
}

TEST_CASE("The largest trials keep their names and the judge's promises at any scale") {
  for (const Problem& problem : problems()) {
    const std::vector<std::string_view> names = names_of(largest_trials(problem, 1));
    CHECK(std::set(names.begin(), names.end()).size() == names.size());
    for (const int divisor : {4, 7, 16, 24, 45, 150, 300, 5000}) {
      CAPTURE(problem.id, divisor);
      const std::vector<Trial> trials = largest_trials(problem, 1, divisor);
      REQUIRE(names_of(trials) == names);
      for (const Trial& trial : trials) {
        CAPTURE(trial.name);
        REQUIRE(within_constraints(problem, trial.grid));
      }
    }
  }
}

TEST_CASE("There are sizes between the small and the largest") {
  for (const Problem& problem : problems()) {
    const int largest = largest_size(problem).rows;
    if (largest < 25) continue;
    CAPTURE(problem.id);
    CHECK(std::ranges::count_if(middle_trials(problem, 1), [&](const Trial& trial) {
            const auto [shorter, longer] = std::minmax(trial.grid.size.rows, trial.grid.size.cols);
            return shorter > 20 && longer < largest;
          }) >= 8);
  }
}

TEST_CASE("Some trial comes near the most states, the longest route and the fullest queue") {
  for (const Problem& problem : problems()) {
    if (problem.output == Output::KeptApart) continue;  // No route is longer than two moves.
    // The shapes are the same at any scale, and a traced search of a million cells is slow.
    const int divisor = std::max(largest_size(problem).rows / 60, 1);
    const Size size = largest_size(problem, divisor);
    const Extremes most = extremes_of(problem, divisor);
    CAPTURE(problem.id, size.rows);
    // A slide stops only beside a wall or the edge.
    CHECK(most.states >= size.count() * (problem.rules.slides ? 60 : 99) / 100);
    if (!problem.format.has_rows()) continue;
    CHECK(most.route >= size.count() * 45 / 100);
    const bool has_half_tree = is_costly(problem) || problem.output == Output::BestColumn;
    const int tree_cells = has_half_tree ? size.count() / 4 : size.count();
    if (size.rows >= 40 && !problem.rules.slides) CHECK(most.queue >= tree_cells / 25);
  }
}

TEST_CASE("Some trial fills nearly every layer") {
  CHECK(extremes_of(problem_named("boj-1194"), 1).states > 50 * 50 * 64 * 99 / 100);
  CHECK(extremes_of(problem_named("boj-1600"), 2).states > 100 * 100 * 31 * 85 / 100);
  CHECK(extremes_of(problem_named("boj-14442"), 10).states > 100 * 100 * 11 * 85 / 100);
  CHECK(extremes_of(problem_named("boj-4179"), 10).states > 100 * 100 * 130 / 100);
}

TEST_CASE("Some trial comes near the largest answer") {
  const auto expect_at_least = [](std::string_view id, int least) {
    CAPTURE(id);
    const Problem& problem = problem_named(id);
    CHECK(std::ranges::any_of(largest_trials(problem, 1), [&](const Trial& trial) {
      return answer_to(problem, trial.grid) >= least;
    }));
  };
  expect_at_least("boj-1261", 197);
  expect_at_least("boj-4485", 9 * 249);
  expect_at_least("leetcode-2290", 99'000);
  expect_at_least("boj-7562", 200);
  expect_at_least("programmers-169199", 6000);
  expect_at_least("programmers-67259", 200'000);
  expect_at_least("boj-1012", 1250);
  expect_at_least("boj-4963", 625);
  expect_at_least("boj-2667", 313);
  expect_at_least("boj-2468", 5000);
  expect_at_least("boj-10026", 10'000);
  expect_at_least("leetcode-695", 2500);
  expect_at_least("leetcode-317", 300'000);
  expect_at_least("boj-1194", 11'000);
  expect_at_least("programmers-159993", 13'000);
  expect_at_least("boj-2178", 6500);
  expect_at_least("boj-4179", 660'000);
  expect_at_least("boj-7576", 660'000);
}

TEST_CASE("Even Python gets the largest budget at the largest size") {
  for (const Problem& problem : problems()) {
    if (!problem.format.has_budget) continue;
    const Size size = largest_size(problem);
    CAPTURE(problem.id);
    CHECK(std::ranges::any_of(largest_trials(problem, 1), [&](const Trial& trial) {
      return !trial.heavy && trial.grid.size == size &&
             trial.grid.breaks == most_breaks(problem, size);
    }));
  }
}
