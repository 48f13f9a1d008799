// Each way in which a judge writes its input, on a problem that is made up for the purpose.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <string>

#include "grid/random.hpp"
#include "problems/read.hpp"
#include "round_trip.hpp"
#include "text/strict.hpp"

using namespace gridwave;

namespace {

// A problem and the tiles that it points to. The first tile of "." or "0" is its floor.
class MadeUp {
 public:
  MadeUp(const Format& format, const std::vector<std::string>& tokens, int max_side = 100)
      : tokens_(tokens) {
    for (const std::string& token : tokens_) {
      tiles_.push_back({.token = token, .role = token == "#" ? Role::Wall : Role::Floor});
    }
    problem = {.id = "made-up",
               .rules = {.tiles = tiles_},
               .format = format,
               .judge = {.max_side = max_side}};
  }
  MadeUp(const MadeUp&) = delete;

  Problem problem{};

 private:
  std::vector<std::string> tokens_;
  std::vector<Tile> tiles_;
};

std::vector<std::string> letters(std::string_view tokens) {
  std::vector<std::string> list;
  for (const char token : tokens) list.emplace_back(1, token);
  return list;
}

std::vector<std::string> numbers_to(int last) {
  std::vector<std::string> list;
  list.reserve(last + 1);
  for (int number = 0; number <= last; ++number) list.push_back(std::to_string(number));
  return list;
}

// NOLINTBEGIN(bugprone-throwing-static-initialization)
const MadeUp tomatoes({.layout = Layout::Spaced, .header = "C R"}, {"0", "1", "-1"});
const MadeUp rooms({.layout = Layout::Packed, .header = "C R"}, letters("01"));
const MadeUp fire({.layout = Layout::Packed, .header = "R C"}, letters(".#JF"));
const MadeUp keys({.layout = Layout::Packed, .header = "R C"}, letters("01.#abcdefABCDEF"));
const MadeUp colours({.layout = Layout::Packed, .header = "N"}, letters("RGB"));
const MadeUp heights({.layout = Layout::Spaced, .header = "N"}, numbers_to(100));
const MadeUp jumps({.layout = Layout::Spaced, .header = "K\nC R"}, letters("01"));
const MadeUp lever({.layout = Layout::Strings}, letters("OXSLE"));
const MadeUp corridor({.layout = Layout::Array}, letters("01"), 100'000);
const MadeUp islands({.layout = Layout::Spaced, .header = "C R", .cases = Cases::Terminated},
                     letters("01"));
const MadeUp cave({.layout = Layout::Spaced,
                   .header = "N",
                   .cases = Cases::Terminated,
                   .answer_label = "Problem #: "},
                  numbers_to(9));
const MadeUp cabbages({.layout = Layout::Listed, .header = "C R L", .cases = Cases::Counted},
                      letters("01"));
const MadeUp knight({.layout = Layout::Blank, .header = "N\nA\nB", .cases = Cases::Counted},
                    letters("."));
const MadeUp free_board({.layout = Layout::Packed, .marks_ends = true, .synonyms = "1."},
                        letters("#.23456789"));
// NOLINTEND(bugprone-throwing-static-initialization)

// The cases as bare rows with " + " between them; or the error's reason, place and facts.
std::string show(const MadeUp& made_up, const Result<Reading>& reading) {
  std::string text;
  if (reading) {
    for (const Grid& grid : reading->cases) {
      text += (text.empty() ? "" : " + ") + write(schema_of(made_up.problem), grid, Notation::Bare);
    }
    return text;
  }
  const Error& error = reading.error();
  text = std::string(error.message.reason) + " at " + fact(error.place.line) + ":" +
         fact(error.place.column);
  if (!error.message.facts.empty()) text += " " + error.message.facts[0];
  return text;
}

std::string reads(const MadeUp& made_up, std::string_view text) {
  return show(made_up, read(made_up.problem, text));
}

struct Contract {
  const MadeUp& made_up;
  std::string input;
  std::string cases;
};

std::vector<Contract> contracts() {
  const auto of = [](const MadeUp& made_up, const char* input, const char* cases) {
    return Contract{.made_up = made_up, .input = input, .cases = cases};
  };
  return {
      of(tomatoes, "3 2\n0 -1 1\n-1 0 -1", "0,-1,1/-1,0,-1"),
      of(rooms, "4 2\n0110\n1000", "0110/1000"),
      of(fire, "2 4\n#JF#\n#..#", "#JF#/#..#"),
      of(keys, "2 4\nf0.F\nAB#1", "f0.F/AB#1"),
      of(colours, "2\nRG\nBB", "RG/BB"),
      of(heights, "2\n100 7\n1 60", "100,7/1,60"),
      of(jumps, "12\n3 2\n0 0 1\n1 0 0", "001/100, k = 12"),
      of(lever, "[\"SOL\",\n \"XXE\"]", "SOL/XXE"),
      of(corridor, "[[0,1,0],\n [1,1,0]]", "010/110"),
      of(islands, "1 1\n0\n2 2\n1 1\n0 0\n3 1\n1 0 1\n0 0", "0 + 11/00 + 101"),
      of(cave, "2\n2 2\n0 9\n2\n0 0\n1 1\n0", "22/09 + 00/11"),
      of(cabbages, "2\n3 2 2\n2 0\n0 1\n1 1 1\n0 0", "001/100 + 1"),
      of(knight, "2\n3\n0 1\n2 0\n2\n0 0\n1 1", ".A./.../B.. + A./.B"),
      of(free_board, "A.9\n#2B", "A.9/#2B"),
  };
}

}  // namespace

TEST_CASE("A judge's input is read exactly, and written back the same") {
  for (const auto& [made_up, input, cases] : contracts()) {
    CAPTURE(input);
    const Schema schema = schema_of(made_up.problem);
    const auto exact = text::with_cells(text::read_exactly(schema, input + "\n").value());
    CHECK(show(made_up, Reading{.cases = exact}) == cases);
    CHECK(write(schema, exact, Notation::Judge) == input);
    CHECK_FALSE(text::read_exactly(schema, input + "\n7 7"));
  }
}

TEST_CASE("A judge's input is found among other text") {
  for (const auto& [made_up, input, cases] : contracts()) {
    CAPTURE(input);
    std::string saved = "\uFEFF";
    for (const char here : input)
      saved += here == '\n' ? " \r\n" : here == ' ' ? "\u00a0" : std::string(1, here);
    CHECK(reads(made_up, saved) == cases);
    CHECK(reads(made_up, "예제 입력 1\n" + input + "\n예제 출력 1\n5") == cases);
    CHECK(reads(made_up, "```text\n" + input + "\n```\nOutput: 1") == cases);
    CHECK(reads(made_up, input + "\n>> 1") == cases);

    const std::string twice = (input + "\nanswer: 4\n\nand again\n").append(input);
    if (made_up.problem.format.cases == Cases::One) continue;
    CHECK(reads(made_up, twice).starts_with("secondGrid"));
    const auto all = read_all(made_up.problem, twice);
    REQUIRE(all);
    REQUIRE(all->size() == 2);
    CHECK(show(made_up, all->back()) == cases);
    CHECK(all->front().after.starts_with("\nanswer: 4"));
  }
}

TEST_CASE("Loose pastes go by the problem's own tokens") {
  CHECK(reads(tomatoes, "box = [[0, -1], [1, 0]]") == "0,-1/1,0");
  CHECK(reads(tomatoes, "0-11\n100") == "0,-1,1/1,0,0");
  CHECK(reads(tomatoes, "2 2\n1 -1\n-1 0\n-1") == "1,-1/-1,0");
  CHECK(reads(heights, "10\t100\t3\n5\t5\t42") == "10,100,3/5,5,42");
  CHECK(reads(heights, "2\n1 2\n2 1\nOutput: 2") == "1,2/2,1");
  CHECK(reads(rooms, "1 1\n0\nOutput:\n0\n0") == "0");
  CHECK(reads(colours, "[['R','G'],['B','B']]") == "RG/BB");
  CHECK(reads(fire, "# J .\n# . F\nIMPOSSIBLE") == "#J./#.F");
  CHECK(reads(lever, "maps\tresult\n[\"SOL\",\"XXE\"]\t3") == "SOL/XXE");
  CHECK(reads(keys, "Test data\n0.a\n#A1") == "0.a/#A1");
  CHECK(reads(jumps, "1\n3 1\n010\n4") == "010, k = 1");
  CHECK(reads(islands, "2 2\n1 0\n0 1") == "10/01");
  CHECK(reads(cabbages, "3 1 1\n2 0") == "001");
  CHECK(reads(cabbages, "3 1 0\n1 1 1\n0 0") == "000 + 1");
  CHECK(reads(cabbages, "110\n001") == "110/001");
  CHECK(reads(free_board, "2 3\n1.1\n#11") == ".../#..");
  CHECK(reads(free_board, "type octile\nheight 1\nwidth 4\nmap\n.G.@") == "A.B#");
}

TEST_CASE("A fault in a judge's input is named where it is") {
  CHECK(reads(tomatoes, "2 3\n0 0 0\n0 0 1") == "columnsFirst at 1:1 3");
  CHECK(reads(tomatoes, "2 2\n0 -2\n0 1") == "badSymbol at 2:3 -2");
  CHECK(reads(heights, "2\n1 101\n3 4") == "badSymbol at 2:3 101");
  CHECK(reads(colours, "3\nRGB\nRYB\nRRR") == "badSymbol at 3:2 Y");
  CHECK(reads(free_board, "..0\n...") == "badSymbol at 1:3 0");
  CHECK(reads(islands, "1 1\n0\n2 2\n1 2\n0 0\n0 0") == "badSymbol at 4:3 2");
  CHECK(reads(islands, "3 2\n1 0 1\n1 0\n0 0") == "headerCols at 3:1 3");
  CHECK(reads(islands, "3 1\n1 0 1\n1 0 0\n0 0") == "noCase at 3:1");
  CHECK(reads(cave, "2\n1 2") == "headerRows at 2:4 2");
  CHECK(reads(cabbages, "2\n3 2 1\n0 0") == "caseCount at 3:4 2");
  CHECK(reads(cabbages, "1\n3 2 2\n0 0") == "listCount at 3:4 2");
  CHECK(reads(cabbages, "1\n3 2 1\n0 0\n1 1") == "noCase at 4:1");
  CHECK(reads(cabbages, "1\n3 2 1\n1 2") == "offGridUnlessSwapped at 3:1 2");
  CHECK(reads(cabbages, "1\n3 2 1\n2 2") == "offGrid at 3:1 2");
  CHECK(reads(knight, "1\n4\n0 0\n4 0") == "offGrid at 4:1 4");
  CHECK(reads(knight, "1\n4\n0 0") == "noCase at 3:1");
  CHECK(reads(knight, "1\n5000\n0 0\n1 1") == "sideTooLong at 2:1 4096");
}

TEST_CASE("Only a judge that allows one long row or column gets one") {
  for (const Size size : {Size{.rows = 1, .cols = 100'000}, Size{.rows = 100'000, .cols = 1}}) {
    const Grid grid{.size = size, .cells = std::vector<std::uint8_t>(100'000, 1)};
    CHECK(round_trips(corridor.problem, grid, Notation::Judge));
    CHECK(round_trips(corridor.problem, grid, Notation::Python));
    const std::string text = write(schema_of(corridor.problem), grid, Notation::Judge);
    CHECK(reads(rooms, text).starts_with("sideTooLong"));
  }
}

TEST_CASE("A short text cannot ask for more cells than the limit") {
  std::string text = "9";
  for (int board = 0; board < 9; ++board) text += "\n4096\n0 0\n1 1";
  CHECK(reads(knight, text).starts_with("tooManyCases"));

  std::string post = "A title";
  for (int input = 0; input < 200; ++input) post += "\n1\n4096\n0 0\n1 2\nx";
  CHECK(reads(knight, post).starts_with("tooManyCases"));
  CHECK(read_all(knight.problem, post).error().message.reason == "tooManyCases");
}

TEST_CASE("Random grids of every schema read back from every notation") {
  Random random(3);
  for (const Contract& contract : contracts()) {
    const Problem& problem = contract.made_up.problem;
    for (int run = 0; run < 200; ++run) {
      Grid grid{.size = {.rows = 1 + random.below(4), .cols = 1 + random.below(4)}};
      const Size size = grid.size;
      grid.cells.resize(size.count());
      for (auto& cell : grid.cells)
        cell = random.below(static_cast<int>(problem.rules.tiles.size()));
      if (problem.format.has_budget) grid.breaks = random.below(13);
      if (problem.format.has_ends) {
        if (size.count() == 1) continue;
        grid.start = grid.goal_or_corner();
        grid.goal = Position{};
      }
      for (const Notation notation : notations) {
        if (round_trips(problem, grid, notation)) continue;
        const std::string text = write(schema_of(problem), grid, notation);
        FAIL_CHECK(text << "\nreads back as " << reads(contract.made_up, text));
      }
    }
  }
}

TEST_CASE("The output has a line for each case, with the judge's label") {
  const std::array<std::string, 2> answers{"20", "19"};
  CHECK(write_output(islands.problem.format, answers) == "20\n19");
  CHECK(write_output(cave.problem.format, answers) == "Problem 1: 20\nProblem 2: 19");
}
