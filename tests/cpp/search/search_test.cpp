#include <catch2/catch_test_macros.hpp>
#include <string>

#include "mistakes/run.hpp"
#include "problems/solve.hpp"
#include "search/any_puzzle.hpp"
#include "search/playable.hpp"

using namespace gridwave;
using namespace gridwave::testing;

namespace {

// Each of these reads the recording as the page does, and holds it equal to what a solver found.
void check_against(const Path& path, const Recording& recording, const Problem& /*problem*/) {
  std::vector<Cell> walked;
  for (int step = 0; step < recording.steps(); ++step) {
    const Action action = action_at(recording, step);
    if (action == Action::Goal || action == Action::Back) {
      walked.insert(walked.begin(), recording.cell[recording.subject[step]]);
    }
  }
  REQUIRE(walked == path.cells);

  std::vector<int> first_arrival(path.distance.size(), unreached);
  for (int entry = recording.entries() - 1; entry >= 0; --entry) {
    first_arrival[recording.cell[entry]] = recording.depth[entry];
  }
  // The search stops at the goal, and may not have seen what lies farther.
  std::vector<int> expected = path.distance;
  for (std::size_t cell = 0; cell < expected.size() && !walked.empty(); ++cell) {
    const bool is_farther = expected[cell] >= std::ssize(walked);
    if (is_farther && first_arrival[cell] == unreached) expected[cell] = unreached;
  }
  REQUIRE(first_arrival == expected);
}

void check_against(const Regions& regions, const Recording& recording, const Problem& problem) {
  std::vector<int> labels(regions.labels.size(), no_region);
  for (int entry = 0; entry < recording.entries(); ++entry) {
    labels[recording.cell[entry]] = recording.layer[entry];
  }
  REQUIRE(labels == regions.labels);

  std::vector<int> numbers(regions.reach.size());
  for (int step = 0; step < recording.steps(); ++step) {
    if (action_at(recording, step) != Action::Wall) continue;
    numbers.at(recording.subject[step]) = recording.value[step];
  }
  std::vector<int> expected = regions.reach;
  for (int& number : expected) number = problem.output == Output::WallDigits ? number % 10 : number;
  REQUIRE(numbers == expected);

  const auto best = std::ranges::max_element(expected);
  const bool picks_a_wall = problem.output == Output::LargestJoined && *best > 0;
  REQUIRE(recording.subject.back() == (picks_a_wall ? best - expected.begin() : none));
}

void check_against(const House& house, const Recording& recording, const Problem& /*problem*/) {
  Totals totals(house.totals.size());
  for (int entry = 0; entry < recording.entries(); ++entry) {
    totals[recording.cell[entry]] += recording.depth[entry];
  }
  for (std::size_t cell = 0; cell < totals.size(); ++cell) {
    if (house.totals[cell] == no_total) totals[cell] = no_total;
  }
  REQUIRE(totals == house.totals);
  REQUIRE(recording.subject.back() == (house.spots.empty() ? none : house.spots.front()));
}

Recording recording_of(std::string_view id, Size size, std::vector<std::uint8_t> cells) {
  return record(**find_problem(id), {.grid = {.size = size, .cells = std::move(cells)}}).value();
}

// One letter for each step, with a space where playback by level rests.
std::string script_of(const Recording& recording) {
  std::string script;
  for (int step = 0; step < recording.steps(); ++step) {
    script += "STGBWDA"[recording.action[step]];
    if (std::ranges::binary_search(recording.levels, step)) script += ' ';
  }
  return script;
}

}  // namespace

TEST_CASE("The textbook search finds what the solvers find") {
  Random random(1);
  for (const Problem& problem : problems()) {
    for (int round = 0; round < 300; ++round) {
      CAPTURE(problem.id, round);
      const Puzzle puzzle = any_puzzle(problem, round < 280 ? 7 : 24, random);
      const Solution solution = solve(problem, puzzle).value();
      const Recording recording = record(problem, puzzle).value();
      REQUIRE(flaw_in(recording, puzzle.grid.size).empty());
      REQUIRE(recording.entries() <= most_entries(problem, puzzle));
      REQUIRE(run_textbook({.problem = problem, .puzzle = puzzle}).output == solution.output);
      std::visit([&](const auto& found) { check_against(found, recording, problem); },
                 solution.found);
    }
  }
}

TEST_CASE("A recording has its steps in order, and rests at the end of each level") {
  const Size two_by_two{.rows = 2, .cols = 2};
  CHECK(script_of(recording_of("boj-2178", two_by_two, {1, 1, 1, 1})) == "S T TT G B B A ");
  CHECK(script_of(recording_of("boj-2178", two_by_two, {1, 0, 0, 1})) == "S T A ");
  CHECK(script_of(recording_of("boj-2178", two_by_two, {0, 1, 1, 1})) == "A ");
  CHECK(script_of(recording_of("cses-1192", two_by_two, {0, 1, 1, 0})) == "S T S T A ");
  CHECK(script_of(recording_of("boj-16946", two_by_two, {1, 1, 0, 1})) == "S T WW W A ");
  CHECK(script_of(recording_of("leetcode-317", two_by_two, {1, 0, 0, 2})) == "S T TT D A ");
}

TEST_CASE("The end of a wave counts the land that drops out for the first time") {
  const Recording recording =
      recording_of("leetcode-317", {.rows = 1, .cols = 8}, {0, 1, 0, 1, 0, 0, 1, 2});
  std::vector<int> dropped;
  for (int step = 0; step < recording.steps(); ++step) {
    if (action_at(recording, step) == Action::Drop) dropped.push_back(recording.value[step]);
  }
  CHECK(dropped == std::vector{2, 1, 1});
}
