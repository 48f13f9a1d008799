#include <catch2/catch_test_macros.hpp>

#include "families/house/house.hpp"
#include "solvers/bitboards.hpp"
#include "solvers/grids.hpp"
#include "solvers/routes.hpp"

using namespace gridwave;
using namespace gridwave::solver_tests;

namespace {

House house_of(const Grid& grid) {
  return choose_spots(sum_moves(house::begin(grid).value()));
}

Totals textbook_totals(const Grid& grid) {
  Totals totals;
  for (const int digit : grid.cells) totals.push_back(digit == land ? 0 : no_total);
  for (Cell source = 0; source < grid.size.count(); ++source) {
    if (grid.cells[source] != building) continue;
    const std::vector<int> moves = moves_from(grid, source);
    for (Cell cell = 0; cell < grid.size.count(); ++cell) {
      const bool out = totals[cell] == no_total || moves[cell] == unreached;
      totals[cell] = out ? no_total : totals[cell] + moves[cell];
    }
  }
  return totals;
}

bool agrees_with_textbook(const Grid& grid) {
  const Totals totals = textbook_totals(grid);
  std::vector<Cell> spots;
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    const auto is_better = [&](double total) { return total != no_total && total < totals[cell]; };
    if (totals[cell] != no_total && std::ranges::none_of(totals, is_better)) spots.push_back(cell);
  }
  const House house = house_of(grid);
  return house.totals == totals && house.spots == spots;
}

// Obstacles beside the land that one cell can reach become buildings, so some land reaches all.
Grid random_town(Random& random, Size most, int buildings) {
  Grid grid = random_grid(random, most, 40, obstacle);
  const Position home = random_position(random, grid.size);
  grid[home] = land;
  const std::vector<int> moves = moves_from(grid, grid.size.cell_at(home));
  for (int tries = 0; tries < 20 * buildings; ++tries) {
    const Cell cell = random.below(grid.size.count());
    if (grid.cells[cell] != obstacle || moves[cell] == unreached) continue;
    grid.cells[cell] = building;
    if (std::ranges::count(grid.cells, building) == buildings) break;
  }
  return grid;
}

// One winding street with buildings on both sides, so that buildings outnumber the land.
Grid winding_street(int streets, int length) {
  Grid grid = filled({.rows = 3 * streets, .cols = length}, building);
  for (int street = 0; street < streets; ++street) {
    for (int col = 0; col < length; ++col) grid[{.row = 3 * street + 1, .col = col}] = land;
    if (street == 0) continue;
    const int bend = street % 2 == 0 ? 0 : length - 1;
    grid[{.row = 3 * street - 1, .col = bend}] = grid[{.row = 3 * street, .col = bend}] = land;
  }
  return grid;
}

}  // namespace

TEST_CASE("On every tiny grid, totals and spots equal the textbook's") {
  for_each_tiny_grid(7, 3, [](const Grid& grid) {
    if (!agrees_with_textbook(grid)) FAIL(text_of(grid));
  });
}

TEST_CASE("On random grids they do too, whether or not any land reaches all") {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    Grid grid = random_town(random, {.rows = 16, .cols = 16}, random.between(1, 30));
    if (round % 2 == 0) grid[random_position(random, grid.size)] = building;
    CAPTURE(text_of(grid));
    REQUIRE(agrees_with_textbook(grid));
  }
}

TEST_CASE("The search by tiles equals the textbook's, even where several regions reach all") {
  Random random(2);
  std::vector<Grid> grids{grid_of("202/010/202"), grid_of("000000000/212121212/000000000")};
  // As many buildings as a byte can count, all on one side.
  grids.push_back(filled({.rows = 6, .cols = 300}, land));
  std::fill_n(grids.back().cells.begin(), most_bitboard_searches, building);
  while (grids.size() < 120) {
    grids.push_back(random_town(random, {.rows = 42, .cols = 42}, random.between(1, 12)));
  }
  for (const Grid& grid : grids) {
    const Town town = town_of(grid);
    if (town.buildings.empty()) continue;
    Totals totals(town.padded.count(), 0);
    add_by_bitboards(town, town.buildings, totals);
    for (Slot slot = 0; slot < town.padded.count(); ++slot) {
      if (!town.is_candidate[slot]) totals[slot] = no_total;
    }
    CAPTURE(text_of(grid));
    REQUIRE(town.padded.unpad(totals) == textbook_totals(grid));
  }
}

TEST_CASE("A town large enough for tiles has the textbook's totals") {
  Grid grid = filled({.rows = 201, .cols = 203}, land);
  Random random(6);
  for (int built = 0; built < 12; ++built) grid[random_position(random, grid.size)] = building;
  CHECK(house_of(grid).totals == textbook_totals(grid));
}

TEST_CASE("Slices add up to the totals, from the buildings or from the candidates") {
  Random random(3);
  const Grid open = random_town(random, {.rows = 60, .cols = 60}, 50);
  for (const Grid& grid : {open, winding_street(4, 9)}) {
    const Town town = town_of(grid);
    REQUIRE(town.candidates > 0);
    for (const int count : {1, 3, 70}) {
      Totals totals(grid.size.count(), 0);
      for (int index = 0; index < count; ++index) {
        std::ranges::transform(
            totals, sum_moves(town, {.index = index, .count = count}), totals.begin(),
            [](double sum, double part) { return part < 0 ? part : sum + part; });
      }
      CHECK(totals == textbook_totals(grid));
    }
  }
}

TEST_CASE("A total past 2^32 is exact, and printed whole") {
  const Grid grid = winding_street(150, 480);
  const Town town = town_of(grid);
  const Cell first_land = grid.size.cols;
  const std::vector<int> moves = moves_from(grid, first_land);
  std::int64_t expected = 0;
  for (const Slot slot : town.buildings) expected += moves[town.padded.cell_of(slot)];
  REQUIRE(expected > std::int64_t{1} << 32);

  Totals totals = sum_moves(town, {.index = 0, .count = town.candidates});
  std::ranges::replace(totals, 0, no_total);
  const Solution solution = house::finish(grid, totals);
  CHECK(solution.output == std::to_string(expected));
}

TEST_CASE("The limit on buildings holds only when some land reaches them all") {
  Grid grid = winding_street(150, 480);
  CHECK(solve_as("leetcode-317", grid).error().code == Code::Limit);
  grid[{.row = 1, .col = 5}] = obstacle;
  CHECK(solve_as("leetcode-317", grid).value().output == "-1");
}

TEST_CASE("Transposing or mirroring a grid does the same to its totals") {
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    const Grid grid = random_town(random, {.rows = 60, .cols = 60}, random.between(1, 40));
    const Turn turn{.size = grid.size, .transpose = round % 2 == 0};
    REQUIRE(house_of(turn(grid)).totals == turn(house_of(grid).totals));
  }
}

TEST_CASE("Routes lead over land to the nearest buildings, by the fewest moves") {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    Grid grid = random_town(random, {.rows = 12, .cols = 12}, 6);
    const Cell from = random.below(grid.size.count());
    grid.cells[from] = land;
    const std::vector<int> moves = moves_from(grid, from);
    const Routes routes = find_routes(grid, grid.size.position_of(from), 4);

    REQUIRE(std::ssize(routes.buildings) == std::ranges::count(grid.cells, building));
    std::vector<int> expected = routes.buildings;
    for (int& entry : expected) entry = moves[entry];
    REQUIRE(routes.moves == expected);
    std::erase(expected, unreached);
    std::ranges::sort(expected);
    REQUIRE(routes.nearest.size() == std::min<std::size_t>(expected.size(), 4));
    for (std::size_t rank = 0; rank < routes.nearest.size(); ++rank) {
      const std::vector<Cell>& route = routes.nearest[rank];
      REQUIRE(std::ssize(route) == expected[rank] + 1);
      REQUIRE(route.front() == from);
      for (std::size_t at = 1; at < route.size(); ++at) {
        REQUIRE(moves_from(grid, route[at - 1])[route[at]] == 1);
        REQUIRE(grid.cells[route[at]] == (at + 1 < route.size() ? land : building));
      }
    }
  }
}
