#include <algorithm>
#include <cmath>
#include <utility>

#include "families/families.hpp"
#include "families/spread/spread.hpp"
#include "grid/shapes.hpp"
#include "problems/constraints.hpp"
#include "solvers/apart.hpp"

namespace gridwave::spread {
namespace {

void add_sources(const Problem& problem, Grid& grid, int count, Random& random) {
  for (; count > 0; --count) grid.cells[random.below(grid.size.count())] = problem.rules.source();
}

// Turns into wall the floor that no wave reaches, so that the answer is a count of days.
void wall_up_missed(const Problem& problem, Grid& grid) {
  const Rules& rules = problem.rules;
  for (const Cell cell : find_spread(grid, rules).missed) {
    grid.cells[cell] = rules.wall();
  }
}

// Seats as many sources as it happens to find room for, none too close to another.
void seat_apart(const Problem& problem, Grid& grid, Random& random) {
  const Rules& rules = problem.rules;
  for (int tries = random.below(grid.size.count()); tries > 0; --tries) {
    std::uint8_t& cell = grid.cells[random.below(grid.size.count())];
    const std::uint8_t before = std::exchange(cell, rules.source());
    if (!are_apart(grid, rules.wall(), rules.source())) cell = before;
  }
}

// Every pair of seats within two moves, with each choice of walls on the ways between them.
std::vector<Trial> pair_trials(const Problem& problem) {
  const Size size = largest_size(problem);
  std::vector<Trial> trials;
  for (Cell first = 0; first < size.count(); ++first) {
    for (Cell second = first + 1; second < size.count(); ++second) {
      const auto moves = [&](Cell from, Cell to) {
        const Position one = size.position_of(from);
        const Position other = size.position_of(to);
        return std::abs(one.row - other.row) + std::abs(one.col - other.col);
      };
      if (moves(first, second) > 2) continue;
      const std::size_t begin = trials.size();
      Grid room = in_tiles(problem, shapes::open_floor(size));
      room.cells[first] = room.cells[second] = problem.rules.source();
      trials.push_back({.name = "one pair of seats", .grid = std::move(room)});
      for (Cell between = 0; between < size.count(); ++between) {
        if (moves(first, between) != 1 || moves(between, second) != 1) continue;
        for (std::size_t at = begin, end = trials.size(); at < end; ++at) {
          trials.emplace_back(Trial(trials[at])).grid.cells[between] = problem.rules.wall();
        }
      }
    }
  }
  return trials;
}

class SpreadInputs final : public Inputs {
  bool allows(const Problem& problem, const Grid& grid) const override {
    return !problem.judge.has_source || std::ranges::contains(grid.cells, problem.rules.source());
  }

  void repair(const Problem& problem, Grid& grid) const override {
    const bool is_bare = problem.judge.not_all_walls && is_all_walls(problem, grid);
    if (is_bare || !allows(problem, grid)) grid.cells.front() = problem.rules.source();
  }

  void furnish(const Problem& problem, Grid& grid, Random& random) const override {
    add_sources(problem, grid, 1, random);
  }

  // Left to chance, most grids would have a pair too close, or a cell out of reach.
  void vary(const Problem& problem, Grid& grid, Random& random) const override {
    if (keeps_apart(problem)) {
      seat_apart(problem, grid, random);
      return add_sources(problem, grid, random.below(2), random);
    }
    add_sources(problem, grid, random.below(4), random);
    if (random.chance(65)) wall_up_missed(problem, grid);
  }

  std::vector<Trial> edge_trials(const Problem& problem) const override {
    const Size size = fit(problem, {.rows = 2, .cols = 3});
    const auto filled_with = [&](std::uint8_t tile) {
      return Grid{.size = size, .cells = std::vector(size.count(), tile)};
    };
    std::vector<Trial> trials{
        {.name = "a grid with no source", .grid = filled_with(problem.rules.floor())},
        {.name = "a grid full of sources", .grid = filled_with(problem.rules.source())},
        {.name = "an empty grid", .grid = filled_with(problem.rules.wall())}};
    std::erase_if(trials,
                  [&](const Trial& trial) { return !within_constraints(problem, trial.grid); });
    return trials;
  }

  std::vector<Trial> rule_trials(const Problem& problem) const override {
    return keeps_apart(problem) ? pair_trials(problem) : std::vector<Trial>{};
  }

  std::vector<Trial> hard_trials(const Problem& problem, Size size, Random& random) const override {
    const std::uint8_t source = problem.rules.source();
    std::vector<Trial> trials;
    const auto add = [&](std::string_view name, Grid grid) {
      trials.push_back({.name = name, .grid = std::move(grid)});
    };
    const auto from_corner = [&](Grid shape) {
      Grid grid = in_tiles(problem, std::move(shape));
      grid.cells.back() = source;
      return grid;
    };
    const auto sources_for_walls = [&](Grid shape) {
      for (std::uint8_t& cell : shape.cells) cell = cell == 0 ? problem.rules.floor() : source;
      repair(problem, shape);
      return shape;
    };

    if (keeps_apart(problem)) {
      Grid full = in_tiles(problem, shapes::checkerboard(size));
      std::ranges::replace(full.cells, problem.rules.floor(), source);
      add("the most seats that keep apart", full);
      full.cells[size.count() - 2] = problem.rules.floor();
      add("a full room with one partition missing", std::move(full));
      return trials;
    }
    const Grid row = shapes::open_floor(unrolled(problem, size));
    add("a long row with a source at one end", from_corner(row));
    add("a long column with a source at one end", from_corner(shapes::transposed(row)));
    add("the longest wait", from_corner(longest_corridor(problem, size)));
    Grid scattered = in_tiles(problem, shapes::scatter(size, 30, random));
    add_sources(problem, scattered, 3, random);
    wall_up_missed(problem, scattered);
    add("a wide scatter of walls", std::move(scattered));
    if (!is_costly(problem)) add("a wide open grid", from_corner(shapes::open_floor(size)));
    add("a wide grid with many sources", sources_for_walls(shapes::scatter(size, 5, random)));
    add("a checkerboard of sources", sources_for_walls(shapes::checkerboard(size)));
    Grid crowded = shapes::solid(size);
    crowded.cells.back() = 0;
    add("a wide grid that is nearly all sources", sources_for_walls(std::move(crowded)));
    return trials;
  }

  Grid generate(const Problem& problem, Pattern pattern, Size size,
                std::uint32_t seed) const override {
    Random random = second_random(seed);
    Grid grid = Inputs::generate(problem, pattern, size, seed);
    if (keeps_apart(problem)) {
      add_sources(problem, grid, 2 + size.count() / 12, random);
      return grid;
    }
    // Few enough that their waves can be told apart. The top left is joined to most of the floor.
    add_sources(problem, grid, std::min(static_cast<int>(std::sqrt(size.count())) / 6, 12), random);
    grid.cells.front() = problem.rules.source();
    wall_up_missed(problem, grid);
    return grid;
  }
};

}  // namespace

const Inputs& inputs() {
  static constexpr SpreadInputs instance;
  return instance;
}

}  // namespace gridwave::spread
