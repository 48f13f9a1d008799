#include "problems/answer.hpp"

#include <catch2/catch_test_macros.hpp>

#include "fields.hpp"
#include "mistakes/mistake.hpp"
#include "problems/solve.hpp"
#include "search/any_grid.hpp"
#include "text/write.hpp"

using namespace gridwave;
using namespace gridwave::testing;

namespace {

std::vector<std::string_view> reasons(const std::vector<Message>& notes) {
  std::vector<std::string_view> all(notes.size());
  std::ranges::transform(notes, all.begin(), &Message::reason);
  return all;
}

// Few rows, and more columns than a block of text or a word of bits holds.
Grid wide_grid(const Problem& problem, Random& random) {
  Grid grid = any_grid(problem, 140, random);
  while (grid.size.rows > 4 || grid.size.cols < 60) grid = any_grid(problem, 140, random);
  return grid;
}

}  // namespace

TEST_CASE("A solver gives the same output and notes with no fields as with them") {
  Random random(5);
  for (const Problem& problem : problems()) {
    for (int round = 0; round < 200; ++round) {
      CAPTURE(problem.id, round);
      Grid grid = any_grid(problem, round < 180 ? 7 : 30, random);
      if (options_of(problem).breaks && round % 2 == 0) grid.breaks = random.below(3);
      const Solution full = solve(problem, grid).value();
      const Solution bare = solve(problem, grid, Wanted::Answer).value();
      REQUIRE(bare.output == full.output);
      REQUIRE(reasons(bare.notes) == reasons(full.notes));
      REQUIRE((bare.fields.all.empty() || problem.kind == Kind::House));
    }
  }
}

TEST_CASE("On wide grids, the answer is the textbook search's") {
  Random random(6);
  for (const Problem& problem : problems()) {
    const Grid grid = wide_grid(problem, random);
    CAPTURE(problem.id);
    REQUIRE(solve(problem, grid, Wanted::Answer)->output ==
            run_textbook({.problem = problem, .grid = grid}).output);
  }
}

TEST_CASE("Corners join regions across the edge of a word") {
  const Problem& problem = **find_problem("boj-4963");
  for (const int col : {62, 63, 64, 127}) {
    for (const int upper : {0, 1}) {
      Grid grid{.size = {.rows = 2, .cols = 130}, .cells = std::vector<std::uint8_t>(260)};
      grid[{.row = 0, .col = col + upper}] = grid[{.row = 1, .col = col + 1 - upper}] = 1;
      CAPTURE(col, upper);
      CHECK(solve(problem, grid)->output == "1");
    }
  }
}

TEST_CASE("A long row is read in every layout, and a wrong symbol is seen wherever it is") {
  Random random(7);
  for (const auto* id : {"boj-2206", "boj-7576", "boj-1194", "leetcode-200", "leetcode-695"}) {
    const Problem& problem = **find_problem(id);
    const Grid grid = wide_grid(problem, random);
    const std::string text = write(schema_of(problem), grid, Notation::Judge);
    CAPTURE(text);
    REQUIRE(text::with_cells(text::read_exactly(schema_of(problem), text).value())[0].cells ==
            grid.cells);
    for (std::size_t at = 0; at < text.size(); ++at) {
      for (const char wrong : {'?', '\x01', '\xb0'}) {
        std::string damaged = text;
        damaged[at] = wrong;
        if (text::read_exactly(schema_of(problem), damaged)) FAIL(damaged);
      }
    }
  }
}

TEST_CASE("One call answers every case, with what is given in place of the text's") {
  const Problem& knight = **find_problem("boj-7562");
  const char* const text = "2\n8\n0 0\n7 0\n301\n1 1\n1 1";
  const Answer found = answer(knight, text, {}, Wanted::Answer).value();
  CHECK(found.output == "5\n0");
  CHECK(reasons(found.notes) == std::vector<std::string_view>{"largerThanJudge"});
  CHECK(found.cases.empty());

  const Answer moved =
      answer(knight, text, {.goal = {{.row = 2, .col = 1}}}, Wanted::Fields).value();
  CHECK(moved.output == "1\n3");
  CHECK(field(moved.cases.at(0), "path") == std::vector{0, 17});
  CHECK(answer(knight, text, {.breaks = 1}, Wanted::Answer).error().code == Code::Option);
}
