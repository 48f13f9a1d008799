#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <utility>

#include "families/path/path.hpp"
#include "solvers/grids.hpp"

using namespace gridwave;
using namespace gridwave::solver_tests;

namespace {

constexpr int far = 1 << 20;

Path path_of(const Grid& grid) {
  return path::find(**find_problem("boj-14442"), grid).value();
}

std::vector<Cell> walls_among(const Grid& grid, std::vector<Cell> cells) {
  std::erase_if(cells, [&](Cell cell) { return grid.cells[cell] == 0; });
  return cells;
}

// Tries every path back from the goal. The order of trying is the tie rule, so the first best wins.
struct EveryPath {
  const Grid& grid;
  std::vector<Cell> trail;
  std::vector<Cell> best;
  std::pair<std::size_t, int> least{far, 0};

  void extend(Cell cell, int breaks) {
    breaks += grid.cells[cell];
    if (breaks > *grid.breaks || std::ranges::contains(trail, cell)) return;
    trail.push_back(cell);
    if (cell != grid.size.cell_at(*grid.start)) {
      for_each_neighbour(grid.size, cell, [&](Cell next) { extend(next, breaks); });
    } else if (std::pair(trail.size(), breaks) < least) {
      least = {trail.size(), breaks};
      best.assign(trail.rbegin(), trail.rend());
    }
    trail.pop_back();
  }
};

// The fewest moves to [breaks][cell], by relaxing every state until none improves.
std::vector<std::vector<int>> relax(const Grid& grid) {
  std::vector moves(*grid.breaks + 1, std::vector(grid.size.count(), far));
  const Cell start = grid.size.cell_at(*grid.start);
  if (grid.cells[start] <= *grid.breaks) moves[grid.cells[start]][start] = 0;
  for (int used = 0; used <= *grid.breaks; ++used) {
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

Path path_by_relaxing(const Grid& grid) {
  const auto moves = relax(grid);
  Path path;
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    const auto in_layer = [&](const std::vector<int>& layer) { return layer[cell]; };
    const auto nearest = std::ranges::min_element(moves, {}, in_layer);
    const auto first = std::ranges::find_if(moves, [](int n) { return n < far; }, in_layer);
    const bool reached = first != moves.end();
    path.distance.push_back(reached ? in_layer(*nearest) : unreached);
    if (*grid.breaks > 0) {
      path.sparing_breaks.push_back(
          static_cast<std::int16_t>(reached ? first - moves.begin() : -1));
      path.sparing_distance.push_back(reached ? in_layer(*first) : unreached);
    }
    if (!reached || cell != grid.size.cell_at(*grid.goal)) continue;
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

bool walkable(const Grid& grid, const Path& path) {
  const Size size = grid.size;
  if (path.cells.empty()) return path.broken.empty();
  const auto is_a_jump = [&](Cell one, Cell other) {
    return std::abs(one / size.cols - other / size.cols) +
               std::abs(one % size.cols - other % size.cols) !=
           1;
  };
  return path.cells.front() == size.cell_at(*grid.start) &&
         path.cells.back() == size.cell_at(*grid.goal) &&
         std::ranges::adjacent_find(path.cells, is_a_jump) == path.cells.end() &&
         path.broken == walls_among(grid, path.cells) && std::ssize(path.broken) <= *grid.breaks;
}

Grid with_breaks(Grid grid, int breaks) {
  grid.breaks = breaks;
  return grid;
}

Grid with_ends(Random& random, Grid grid, int breaks) {
  grid.start = random_position(random, grid.size);
  grid.goal = random_position(random, grid.size);
  return with_breaks(std::move(grid), breaks);
}

}  // namespace

TEST_CASE("On every tiny grid, the path is the best of all paths, and follows the tie rule") {
  Random random(1);
  for_each_tiny_grid(9, 2, [&](const Grid& walls) {
    for (int breaks = 0; breaks <= 3; ++breaks) {
      const Grid grid = with_ends(random, walls, breaks);
      EveryPath every{.grid = grid};
      every.extend(grid.size.cell_at(*grid.goal), 0);
      const Path path = path_of(grid);
      if (path.cells != every.best || !walkable(grid, path)) FAIL(text_of(grid) << " " << breaks);
    }
  });
}

TEST_CASE("On random grids, the path and every field equal those found by relaxing") {
  Random random(2);
  for (int round = 0; round < 600; ++round) {
    const Grid walls = random_grid(random, {.rows = 14, .cols = 14}, 80);
    const Grid grid = with_ends(random, walls, round % 20 == 0 ? 30 : round % 5);
    CAPTURE(round, text_of(grid));
    const Path path = path_of(grid);
    const Path expected = path_by_relaxing(grid);
    REQUIRE(walkable(grid, path));
    REQUIRE(path.cells == expected.cells);
    REQUIRE(path.distance == expected.distance);
    REQUIRE(path.sparing_breaks == expected.sparing_breaks);
    REQUIRE(path.sparing_distance == expected.sparing_distance);
  }
}

TEST_CASE("Transposing or mirroring a grid does the same to its distances") {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Grid walls = random_grid(random, {.rows = 30, .cols = 30}, 60);
    const Grid grid = with_ends(random, walls, round % 3);
    const Turn turn{.size = grid.size, .transpose = round % 2 == 0};
    const Path path = path_of(grid);
    const Path turned = path_of({.size = turn.turned(),
                                 .cells = turn(grid.cells),
                                 .breaks = grid.breaks,
                                 .start = turn(*grid.start),
                                 .goal = turn(*grid.goal)});
    REQUIRE(turned.distance == turn(path.distance));
    REQUIRE(turned.sparing_distance == turn(path.sparing_distance));
    REQUIRE(turned.broken.size() == path.broken.size());
  }
}

TEST_CASE("One more break never lengthens a path") {
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    Grid grid = with_ends(random, random_grid(random, {.rows = 25, .cols = 25}, 70), 0);
    std::size_t shortest = far;
    for (; *grid.breaks < 8; ++*grid.breaks) {
      const Path path = path_of(grid);
      const std::size_t length = path.cells.empty() ? far : path.cells.size();
      REQUIRE(length <= std::exchange(shortest, length));
    }
  }
}

TEST_CASE("A direct path's walls are the least budget that makes the path direct") {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    Grid grid = with_ends(random, random_grid(random, {.rows = 9, .cols = 9}, 80), 99);
    const int walls = fewest_walls_on_direct_path(
        {.grid = grid, .open = 0, .start = *grid.start, .goal = *grid.goal});
    REQUIRE(walls == std::ssize(path_of(grid).broken));
  }
}

TEST_CASE("The limit on states counts only the breaks that a shortest path could use") {
  const Problem& problem = *find_problem("boj-14442").value();
  CHECK(path::budget_of(problem, with_breaks(grid_of("010/000"), 9)) == 1);
  CHECK(path::budget_of(problem, with_breaks(grid_of("111/111"), 9)) == 4);

  Grid grid = with_breaks(filled({.rows = 500, .cols = 500}, 1), 800);
  const Error error = solve(problem, grid).error();
  CHECK(error.code == Code::Limit);
  CHECK(error.message.facts == std::vector<std::string>{"250000", "800", "200000000", "799"});

  grid.goal = Position{.row = 1, .col = 1};
  const Solution solution = solve(problem, grid).value();
  CHECK(path::budget_of(problem, grid) == 3);
  CHECK(solution.output == "3");
  CHECK(has_note(solution, "budgetCut"));
}

TEST_CASE("The largest budget that a grid can use is counted exactly") {
  const Grid grid = with_breaks(filled({.rows = 4096, .cols = 1}, 1), 4096);
  CHECK(path_of(grid).broken.size() == 4096);
}

TEST_CASE("Directions are right in a grid of one column") {
  const Grid down = grid_of("0/0/0");
  CHECK(solve_as("cses-1193", down).value().output == "YES\n2\nDD");
}
