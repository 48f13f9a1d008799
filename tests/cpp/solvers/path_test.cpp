#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <utility>

#include "solvers/grids.hpp"

using namespace gridwave;
using namespace gridwave::solver_tests;

namespace {

constexpr int far = 1 << 20;

Path path_of(const Puzzle& puzzle) {
  return std::get<Path>(solve_as("boj-14442", puzzle).value().found);
}

std::vector<Cell> walls_among(const Grid& grid, std::vector<Cell> cells) {
  std::erase_if(cells, [&](Cell cell) { return grid.cells[cell] == 0; });
  return cells;
}

// Tries every path back from the goal. The order of trying is the tie rule, so the first best wins.
struct EveryPath {
  const Puzzle& puzzle;
  std::vector<Cell> trail;
  std::vector<Cell> best;
  std::pair<std::size_t, int> least{far, 0};

  void extend(Cell cell, int breaks) {
    const Grid& grid = puzzle.grid;
    breaks += grid.cells[cell];
    if (breaks > *puzzle.breaks || std::ranges::contains(trail, cell)) return;
    trail.push_back(cell);
    if (cell != grid.size.cell_at(*puzzle.start)) {
      for_each_neighbour(grid.size, cell, [&](Cell next) { extend(next, breaks); });
    } else if (std::pair(trail.size(), breaks) < least) {
      least = {trail.size(), breaks};
      best.assign(trail.rbegin(), trail.rend());
    }
    trail.pop_back();
  }
};

// The fewest moves to [breaks][cell], by relaxing every state until none improves.
std::vector<std::vector<int>> relax(const Puzzle& puzzle) {
  const Grid& grid = puzzle.grid;
  std::vector moves(*puzzle.breaks + 1, std::vector(grid.size.count(), far));
  const Cell start = grid.size.cell_at(*puzzle.start);
  if (grid.cells[start] <= *puzzle.breaks) moves[grid.cells[start]][start] = 0;
  for (int used = 0; used <= *puzzle.breaks; ++used) {
    for (bool improved = true; std::exchange(improved, false);) {
      for (Cell cell = 0; cell < grid.size.count(); ++cell) {
        if (grid.cells[cell] > used) continue;
        for_each_neighbour(grid.size, cell, [&](Cell before) {
          const int through = moves[used - grid.cells[cell]][before] + 1;
          improved |= through < moves[used][cell];
          moves[used][cell] = std::min(moves[used][cell], through);
        });
      }
    }
  }
  return moves;
}

Path path_by_relaxing(const Puzzle& puzzle) {
  const Grid& grid = puzzle.grid;
  const auto moves = relax(puzzle);
  Path path;
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    const auto in_layer = [&](const std::vector<int>& layer) { return layer[cell]; };
    const auto nearest = std::ranges::min_element(moves, {}, in_layer);
    const auto first = std::ranges::find_if(moves, [](int n) { return n < far; }, in_layer);
    const bool reached = first != moves.end();
    path.distance.push_back(reached ? in_layer(*nearest) : unreached);
    if (*puzzle.breaks > 0) {
      path.sparing_breaks.push_back(
          static_cast<std::int16_t>(reached ? first - moves.begin() : -1));
      path.sparing_distance.push_back(reached ? in_layer(*first) : unreached);
    }
    if (!reached || cell != grid.size.cell_at(*puzzle.goal)) continue;
    path.cells = {cell};
    auto layer = nearest;
    for (int left = in_layer(*nearest) - 1; left >= 0; --left) {
      layer -= grid.cells[path.cells.front()];
      std::vector<Cell> ways;
      for_each_neighbour(grid.size, path.cells.front(), [&](Cell before) {
        if ((*layer)[before] == left) ways.push_back(before);
      });
      path.cells.insert(path.cells.begin(), ways.at(0));
    }
  }
  return path;
}

bool walkable(const Puzzle& puzzle, const Path& path) {
  const Size size = puzzle.grid.size;
  if (path.cells.empty()) return path.broken.empty();
  const auto is_a_jump = [&](Cell one, Cell other) {
    return std::abs(one / size.cols - other / size.cols) +
               std::abs(one % size.cols - other % size.cols) !=
           1;
  };
  return path.cells.front() == size.cell_at(*puzzle.start) &&
         path.cells.back() == size.cell_at(*puzzle.goal) &&
         std::ranges::adjacent_find(path.cells, is_a_jump) == path.cells.end() &&
         path.broken == walls_among(puzzle.grid, path.cells) &&
         std::ssize(path.broken) <= *puzzle.breaks;
}

Puzzle random_puzzle(Random& random, Grid grid, int breaks) {
  const Size size = grid.size;
  return {.grid = std::move(grid),
          .breaks = breaks,
          .start = random_position(random, size),
          .goal = random_position(random, size)};
}

}  // namespace

TEST_CASE("On every tiny grid, the path is the best of all paths, and follows the tie rule") {
  Random random(1);
  for_each_tiny_grid(9, 2, [&](const Grid& grid) {
    for (int breaks = 0; breaks <= 3; ++breaks) {
      const Puzzle puzzle = random_puzzle(random, grid, breaks);
      EveryPath every{.puzzle = puzzle};
      every.extend(grid.size.cell_at(*puzzle.goal), 0);
      const Path path = path_of(puzzle);
      if (path.cells != every.best || !walkable(puzzle, path)) FAIL(text_of(grid) << " " << breaks);
    }
  });
}

TEST_CASE("On random grids, the path and every field equal those found by relaxing") {
  Random random(2);
  for (int round = 0; round < 600; ++round) {
    const Grid grid = random_grid(random, {.rows = 14, .cols = 14}, 80);
    const Puzzle puzzle = random_puzzle(random, grid, round % 20 == 0 ? 30 : round % 5);
    CAPTURE(round, text_of(grid));
    const Path path = path_of(puzzle);
    const Path expected = path_by_relaxing(puzzle);
    REQUIRE(walkable(puzzle, path));
    REQUIRE(path.cells == expected.cells);
    REQUIRE(path.distance == expected.distance);
    REQUIRE(path.sparing_breaks == expected.sparing_breaks);
    REQUIRE(path.sparing_distance == expected.sparing_distance);
  }
}

TEST_CASE("Transposing or mirroring a grid does the same to its distances") {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = random_grid(random, {.rows = 30, .cols = 30}, 60);
    const Puzzle puzzle = random_puzzle(random, grid, round % 3);
    const Turn turn{.size = grid.size, .transpose = round % 2 == 0};
    const Path path = path_of(puzzle);
    const Path turned = path_of({.grid = turn(grid),
                                 .breaks = puzzle.breaks,
                                 .start = turn(*puzzle.start),
                                 .goal = turn(*puzzle.goal)});
    REQUIRE(turned.distance == turn(path.distance));
    REQUIRE(turned.sparing_distance == turn(path.sparing_distance));
    REQUIRE(turned.broken.size() == path.broken.size());
  }
}

TEST_CASE("One more break never lengthens a path") {
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    Puzzle puzzle = random_puzzle(random, random_grid(random, {.rows = 25, .cols = 25}, 70), 0);
    std::size_t shortest = far;
    for (; *puzzle.breaks < 8; ++*puzzle.breaks) {
      const Path path = path_of(puzzle);
      const std::size_t length = path.cells.empty() ? far : path.cells.size();
      REQUIRE(length <= std::exchange(shortest, length));
    }
  }
}

TEST_CASE("A direct path's walls are the least budget that makes the path direct") {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    Puzzle puzzle = random_puzzle(random, random_grid(random, {.rows = 9, .cols = 9}, 80), 99);
    const int walls = fewest_walls_on_direct_path(
        {.grid = puzzle.grid, .open = 0, .start = *puzzle.start, .goal = *puzzle.goal});
    REQUIRE(walls == std::ssize(path_of(puzzle).broken));
  }
}

TEST_CASE("The limit on states counts only the breaks that a shortest path could use") {
  const Problem& problem = *find_problem("boj-14442").value();
  CHECK(budget_of(problem, {.grid = grid_of("010/000"), .breaks = 9}) == 1);
  CHECK(budget_of(problem, {.grid = grid_of("111/111"), .breaks = 9}) == 4);

  Puzzle puzzle{.grid = filled({.rows = 500, .cols = 500}, 1), .breaks = 800};
  const Error error = solve(problem, puzzle).error();
  CHECK(error.code == Code::Limit);
  CHECK(error.remark.facts == std::vector<std::string>{"250000", "800", "200000000", "799"});

  puzzle.goal = Position{.row = 1, .col = 1};
  const Solution solution = solve(problem, puzzle).value();
  CHECK(budget_of(problem, puzzle) == 3);
  CHECK(solution.output == "3");
  CHECK(has_note(solution, "budgetCut"));
}

TEST_CASE("The largest budget that a grid can use is counted exactly") {
  const Puzzle puzzle{.grid = filled({.rows = 4096, .cols = 1}, 1), .breaks = 4096};
  CHECK(path_of(puzzle).broken.size() == 4096);
}

TEST_CASE("Directions are right in a grid of one column") {
  const Puzzle down{.grid = grid_of("0/0/0")};
  CHECK(solve_as("cses-1193", down).value().output == "YES\n2\nDD");
}
