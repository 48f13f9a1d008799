// Each solver against an answer found with no queue at all: by relaxing until nothing changes.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <set>
#include <string>

#include "fields.hpp"
#include "mistakes/verdict.hpp"
#include "problems/solve.hpp"
#include "search/any_grid.hpp"

using namespace gridwave;
using namespace gridwave::testing;

namespace {

constexpr double never = std::numeric_limits<double>::infinity();

struct Board {
  const Problem& problem;
  Grid grid;
  Solution solution;

  int cells() const { return grid.size.count(); }
  Position at(Cell cell) const { return grid.size.position_of(cell); }
  std::string_view token(Cell cell) const { return problem.rules.tiles[grid.cells[cell]].token; }
  Cell start() const { return grid.size.cell_at(grid.start_or_corner()); }
  Cell goal() const { return grid.size.cell_at(grid.goal_or_corner()); }
  // Squared, so 1 is a side, 2 a corner and 5 a knight's move.
  int gap(Cell one, Cell other) const {
    const int rows = at(one).row - at(other).row;
    const int cols = at(one).col - at(other).col;
    return rows * rows + cols * cols;
  }
  // 0 for the cells with one of these tokens.
  std::vector<double> from(std::string_view tokens) const {
    std::vector<double> cost(cells(), never);
    for (Cell cell = 0; cell < cells(); ++cell) {
      if (token(cell).size() == 1 && tokens.contains(token(cell))) cost[cell] = 0;
    }
    return cost;
  }
};

void for_each_board(std::initializer_list<std::string_view> ids, int side, auto check) {
  Random random(3);
  for (const std::string_view id : ids) {
    const Problem& problem = **find_problem(id);
    for (int round = 0; round < 300; ++round) {
      CAPTURE(id, round);
      const Grid grid = any_grid(problem, side, random);
      check(Board{.problem = problem, .grid = grid, .solution = solve(problem, grid).value()});
    }
  }
}

// `price(from, to, cost so far)` is that of one move, or `never`.
std::vector<double> relaxed(std::vector<double> cost, auto price) {
  const int states = static_cast<int>(cost.size());
  for (bool changed = true; std::exchange(changed, false);) {
    for (int from = 0; from < states; ++from) {
      for (int to = 0; to < states && cost[from] != never; ++to) {
        const double total = cost[from] + price(from, to, cost[from]);
        if (total >= cost[to] - 1e-9) continue;
        cost[to] = total;
        changed = true;
      }
    }
  }
  return cost;
}

std::vector<double> only(int states, int start, double cost = 0) {
  std::vector<double> costs(states, never);
  costs[start] = cost;
  return costs;
}

double one_if(bool allowed) {
  return allowed ? 1 : never;
}

int whole(double cost) {
  return cost == never ? -1 : static_cast<int>(cost);
}

std::vector<int> whole(const std::vector<double>& costs) {
  std::vector<int> numbers(costs.size());
  std::ranges::transform(costs, numbers.begin(), [](double cost) { return whole(cost); });
  return numbers;
}

// The sizes of the regions, where each cell takes the least name of any that it is joined to.
std::multiset<int> region_sizes(const Board& board, int reach, auto colour) {
  std::vector<double> names(board.cells());
  std::iota(names.begin(), names.end(), 0);
  names = relaxed(names, [&](Cell from, Cell to, double) {
    return board.gap(from, to) <= reach && colour(from) == colour(to) ? 0 : never;
  });
  std::multiset<int> sizes;
  for (Cell cell = 0; cell < board.cells(); ++cell) {
    if (names[cell] == cell && colour(cell))
      sizes.insert(static_cast<int>(std::ranges::count(names, cell)));
  }
  return sizes;
}

}  // namespace

TEST_CASE("Spreading gives each cell its moves from the nearest source") {
  for_each_board({"boj-7576", "leetcode-994", "leetcode-542"}, 6, [](const Board& board) {
    const bool is_box = board.problem.id == "boj-7576";
    const bool is_matrix = board.problem.id == "leetcode-542";
    const auto is_floor = [&](Cell cell) { return board.token(cell) == (is_box ? "0" : "1"); };
    const auto days = relaxed(board.from(is_box      ? "1"
                                         : is_matrix ? "0"
                                                     : "2"),
                              [&](Cell from, Cell to, double) {
                                return one_if(board.gap(from, to) == 1 && is_floor(to));
                              });
    REQUIRE(field(board.solution, "distance") == whole(days));
    double last = 0;
    for (Cell cell = 0; cell < board.cells(); ++cell)
      last = std::max(last, is_floor(cell) ? days[cell] : 0);
    if (!is_matrix) REQUIRE(board.solution.output == std::to_string(whole(last)));
  });
}

TEST_CASE("An escape is the shortest that stays ahead of the fire") {
  for_each_board({"boj-4179", "cses-1194"}, 7, [](const Board& board) {
    const auto may_move = [&](Cell from, Cell to) {
      return board.gap(from, to) == 1 && board.token(to) != "#";
    };
    const auto fire = relaxed(
        board.from("FM"), [&](Cell from, Cell to, double) { return one_if(may_move(from, to)); });
    const auto runner = relaxed(board.from("JA"), [&](Cell from, Cell to, double time) {
      return one_if(may_move(from, to) && time + 1 < fire[to]);
    });
    double least = never;
    for (Cell cell = 0; cell < board.cells(); ++cell) {
      if (board.grid.size.is_on_border(board.at(cell))) least = std::min(least, runner[cell]);
    }
    REQUIRE(field(board.solution, "fire") == whole(fire));
    REQUIRE(std::ssize(field(board.solution, "path")) - 1 == whole(least));
    if (board.problem.id == "boj-4179") {
      REQUIRE(board.solution.output ==
              (least == never ? "IMPOSSIBLE" : std::to_string(whole(least) + 1)));
    }
    // Against another output, the route has to be walked.
    REQUIRE(accepts(board.problem, board.grid, board.solution.output, "?") ==
            board.solution.output.starts_with("YES"));
  });
}

TEST_CASE("Any safe route from the monsters is accepted, and no other") {
  const Problem& problem = **find_problem("cses-1194");
  const Grid grid{.size = {.rows = 3, .cols = 4}, .cells = {0, 0, 0, 3, 0, 2, 0, 1, 1, 0, 1, 1}};
  for (const auto* output : {"YES\n1\nL", "YES\n1\nD", "YES\n2\nLU"})
    CHECK(accepts(problem, grid, output));
  for (const auto* output :
       {"NO", "YES\n0", "YES\n2\nL", "YES\n2\nRU", "YES\n2\nLD", "YES\n2\nLL"}) {
    CHECK_FALSE(accepts(problem, grid, output));
  }
}

TEST_CASE("Diagonals, a knight's moves and a budget of jumps give the fewest moves") {
  for_each_board({"leetcode-1091", "boj-7562", "boj-1600"}, 5, [](const Board& board) {
    const int cells = board.cells();
    const int layers = board.grid.breaks.value_or(0) + 1;
    const double first = board.token(board.start()) == "1" ? never : 0;
    const auto moves =
        relaxed(only(cells * layers, board.start(), first), [&](int from, int to, double) {
          const int gap = board.gap(from % cells, to % cells);
          const int jumps = to / cells - from / cells;
          if (board.token(to % cells) == "1") return never;
          if (board.problem.id == "boj-1600")
            return one_if((gap == 1 && jumps == 0) || (gap == 5 && jumps == 1));
          return one_if(board.problem.id == "boj-7562" ? gap == 5 : gap <= 2);
        });
    double least = never;
    for (int layer = 0; layer < layers; ++layer)
      least = std::min(least, moves[layer * cells + board.goal()]);
    REQUIRE(board.solution.output ==
            std::to_string(whole(least + (board.problem.id == "leetcode-1091"))));
  });
}

TEST_CASE("Each cell gets the least cost of a path to it") {
  for_each_board({"boj-1261", "leetcode-2290", "boj-4485"}, 7, [](const Board& board) {
    const auto price = [&](Cell cell) { return static_cast<double>(board.token(cell)[0] - '0'); };
    const auto cost = relaxed(
        only(board.cells(), board.start(), price(board.start())),
        [&](Cell from, Cell to, double) { return board.gap(from, to) == 1 ? price(to) : never; });
    REQUIRE(field(board.solution, "cost") == whole(cost));
    double paid = 0;
    for (const Cell cell : field(board.solution, "path")) paid += price(cell);
    REQUIRE(paid == cost[board.goal()]);
    REQUIRE(board.solution.output == std::to_string(whole(paid)));
  });
}

TEST_CASE("Doors open only for their keys") {
  for_each_board({"boj-1194"}, 4, [](const Board& board) {
    const int cells = board.cells();
    std::vector<double> starts = board.from("0");
    starts.resize(starts.size() * 64, never);
    const auto moves = relaxed(starts, [&](int from, int to, double) {
      if (board.gap(from % cells, to % cells) != 1) return never;
      const char letter = board.token(to % cells)[0];
      const int held = from / cells;
      if (letter == '#' || (letter >= 'A' && letter <= 'F' && !(held >> (letter - 'A') & 1)))
        return never;
      return one_if(to / cells == (letter >= 'a' ? held | 1 << (letter - 'a') : held));
    });
    double least = never;
    for (int state = 0; state < std::ssize(moves); ++state) {
      if (board.token(state % cells) == "1") least = std::min(least, moves[state]);
    }
    REQUIRE(board.solution.output == std::to_string(whole(least)));
  });
}

TEST_CASE("The way by the lever is two shortest legs") {
  for_each_board({"programmers-159993"}, 6, [](const Board& board) {
    const auto moves = relaxed(board.from("L"), [&](Cell from, Cell to, double) {
      return one_if(board.gap(from, to) == 1 && board.token(to) != "X");
    });
    double both = 0;
    for (Cell cell = 0; cell < board.cells(); ++cell) {
      if (board.token(cell) == "S" || board.token(cell) == "E") both += moves[cell];
    }
    REQUIRE(board.solution.output == std::to_string(whole(both)));
  });
}

TEST_CASE("Regions are counted by sides or corners, by colour, and at each level of water") {
  for_each_board({"boj-1012", "boj-1926", "boj-4963"}, 6, [](const Board& board) {
    const auto sizes = region_sizes(board, board.problem.id == "boj-4963" ? 2 : 1,
                                    [&](Cell cell) { return board.token(cell) == "1"; });
    const std::string largest = "\n" + std::to_string(sizes.empty() ? 0 : *sizes.rbegin());
    REQUIRE(board.solution.output ==
            std::to_string(sizes.size()) + (board.problem.id == "boj-1926" ? largest : ""));
  });
  for_each_board({"boj-10026"}, 6, [](const Board& board) {
    const auto seen = region_sizes(board, 1, [&](Cell cell) { return board.token(cell)[0]; });
    const auto merged =
        region_sizes(board, 1, [&](Cell cell) { return board.token(cell) == "B" ? 1 : 2; });
    REQUIRE(board.solution.output ==
            std::to_string(seen.size()) + " " + std::to_string(merged.size()));
  });
  for_each_board({"boj-2468"}, 5, [](const Board& board) {
    std::size_t most = 0;
    for (int water = 0; water <= 12; ++water) {
      const auto is_dry = [&](Cell cell) {
        return std::stoi(std::string(board.token(cell))) > water;
      };
      most = std::max(most, region_sizes(board, 1, is_dry).size());
    }
    REQUIRE(board.solution.output == std::to_string(most));
  });
}

TEST_CASE(
    "Dijkstra and A* find the least cost, breadth first the fewest moves, and all five a path") {
  for_each_board({"free"}, 7, [](const Board& board) {
    const Size size = board.grid.size;
    const auto is_open = [&](int row, int col) {
      return board.token(size.cell_at({.row = row, .col = col})) != "#";
    };
    const auto price = [&](Cell from, Cell to, double) {
      const Position was = board.at(from);
      const Position at = board.at(to);
      const int gap = board.gap(from, to);
      if (gap == 0 || gap > (board.grid.diagonal == true ? 2 : 1)) return never;
      if (!is_open(at.row, at.col) || !is_open(was.row, at.col) || !is_open(at.row, was.col))
        return never;
      return std::sqrt(gap) * (board.token(to) == "." ? 1 : board.token(to)[0] - '0');
    };
    const auto start =
        only(board.cells(), board.start(), board.token(board.start()) == "#" ? never : 0);
    const double least = relaxed(start, price)[board.goal()];
    const std::vector<Cell> path = field(board.solution, "path");
    REQUIRE(path.empty() == (least == never));
    if (path.empty()) return;

    double paid = 0;
    for (std::size_t at = 1; at < path.size(); ++at) paid += price(path[at - 1], path[at], 0);
    REQUIRE(std::abs(paid - std::stod(board.solution.output)) < 1e-7);
    if (board.grid.algorithm == Algorithm::Dijkstra || board.grid.algorithm == Algorithm::AStar) {
      REQUIRE(std::abs(paid - least) < 1e-7);
    }
    if (board.grid.algorithm == Algorithm::Bfs) {
      const auto moves = relaxed(
          start, [&](Cell from, Cell to, double) { return one_if(price(from, to, 0) != never); });
      REQUIRE(std::ssize(path) - 1 == whole(moves[board.goal()]));
    }
  });
}
