#include <catch2/catch_test_macros.hpp>

#include "families/regions/regions.hpp"
#include "solvers/grids.hpp"

using namespace gridwave;
using namespace gridwave::solver_tests;

namespace {

Regions regions_of(const Grid& grid) {
  return regions::find(**find_problem("boj-16946"), grid);
}

// The cell itself, open or not, and the open cells that it can reach.
std::vector<Cell> flood(const Grid& grid, Cell source) {
  const std::vector<int> moves = moves_from(grid, source);
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    if (cell == source || (moves[cell] != unreached && grid.cells[cell] == 0))
      cells.push_back(cell);
  }
  return cells;
}

bool agrees_with_flooding(const Grid& grid) {
  Regions expected{.labels = std::vector(grid.size.count(), no_region)};
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    const bool wall = grid.cells[cell] == 1;
    expected.reach.push_back(wall ? static_cast<int>(flood(grid, cell).size()) : 0);
    if (wall || expected.labels[cell] != no_region) continue;
    const std::vector<Cell> region = flood(grid, cell);
    for (const Cell member : region)
      expected.labels[member] = static_cast<int>(expected.sizes.size());
    expected.sizes.push_back(static_cast<int>(region.size()));
  }
  const Regions found = regions_of(grid);
  return found.labels == expected.labels && found.sizes == expected.sizes &&
         found.reach == expected.reach;
}

}  // namespace

TEST_CASE("On every tiny grid, regions and reach equal a flood from each cell") {
  for_each_tiny_grid(10, 2, [](const Grid& grid) {
    if (!agrees_with_flooding(grid)) FAIL(text_of(grid));
  });
}

TEST_CASE("On random grids, some wider than two words, they do too") {
  Random random(1);
  for (int round = 0; round < 160; ++round) {
    const Size most = round % 2 == 0 ? Size{.rows = 6, .cols = 140} : Size{.rows = 25, .cols = 25};
    const Grid grid = random_grid(random, most, 70);
    CAPTURE(text_of(grid));
    REQUIRE(agrees_with_flooding(grid));
  }
}

TEST_CASE("A run may end at, or pass, the edge of a word") {
  for (const int cols : {63, 64, 65, 128, 129}) {
    for (const int wall : {0, 62, cols / 2, cols - 1}) {
      Grid grid = filled({.rows = 2, .cols = cols}, 0);
      grid.cells[wall] = grid.cells[cols + wall] = 1;
      CAPTURE(cols, wall);
      CHECK(agrees_with_flooding(grid));
    }
  }
}

TEST_CASE("Transposing or mirroring a grid does the same to its reach, and keeps its sizes") {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Grid grid = random_grid(random, {.rows = 150, .cols = 150}, 60);
    const Turn turn{.size = grid.size, .transpose = round % 2 == 0};
    Regions regions = regions_of(grid);
    Regions turned = regions_of(turn(grid));
    REQUIRE(turned.reach == turn(regions.reach));
    std::ranges::sort(regions.sizes);
    std::ranges::sort(turned.sizes);
    REQUIRE(turned.sizes == regions.sizes);
  }
}
