#include <algorithm>
#include <utility>

#include "families/families.hpp"
#include "grid/shapes.hpp"
#include "mistakes/gallery.hpp"
#include "problems/constraints.hpp"
#include "problems/validate.hpp"
#include "solvers/digits.hpp"
#include "solvers/path.hpp"
#include "solvers/slides.hpp"

namespace gridwave::moves {
namespace {

// With no walls to draw, only the ends can make a board hard.
std::vector<Trial> far_ends(const Problem& problem, Size size, Random& random) {
  std::vector<Trial> trials;
  const auto add = [&](std::string_view name, Position start, Position goal) {
    Grid grid = make_input(problem, shapes::open_floor(size), 0, random);
    grid.start = start;
    grid.goal = goal;
    trials.push_back({.name = name, .grid = std::move(grid)});
  };
  const Position last{.row = size.rows - 1, .col = size.cols - 1};
  add("a start that is the goal", last, last);
  add("a step out of a corner", last, last + Position{.row = -1, .col = -1});
  add("a way along one side", {.row = last.row}, last);
  add("opposite corners", {}, last);
  add("the other two corners", {.row = last.row}, {.col = last.col});
  return trials;
}

std::uint8_t goal_tile(const Problem& problem) {
  return first_with(problem.rules.tiles, Role::Goal);
}

// Puts a missing start in the first corner and a missing goal in the last, or else next to it.
void place_ends(const Problem& problem, Grid& grid) {
  const std::uint8_t start = problem.rules.start();
  const std::uint8_t goal = goal_tile(problem);
  std::vector<std::uint8_t>& cells = grid.cells;
  if (cells.size() < 2) return;
  if (!std::ranges::contains(cells, start)) cells[cells.front() == goal] = start;
  if (!std::ranges::contains(cells, goal)) cells.rbegin()[cells.back() == start] = goal;
}

// Left to chance, a slide would seldom stop on the goal. This moves it to the farthest stop.
void move_goal_far(const Problem& problem, Grid& grid) {
  const std::vector<std::int32_t> distance = find_sliding_path(grid, problem.rules).distance;
  const auto farthest = std::ranges::max_element(distance);
  if (*farthest == 0) return;
  std::swap(grid.cells[find_digit(grid, goal_tile(problem))],
            grid.cells[farthest - distance.begin()]);
}

void scatter_ends(const Problem& problem, Grid& grid, Random& random) {
  for (const std::uint8_t end : {problem.rules.start(), goal_tile(problem)}) {
    std::swap(grid.cells[find_digit(grid, end)], grid.cells[random.below(grid.size.count())]);
  }
  if (random.chance(60)) move_goal_far(problem, grid);
}

std::vector<Trial> hard_slides(const Problem& problem, Size size, Random& random) {
  std::vector<Trial> trials;
  const auto add = [&](std::string_view name, Grid shape) {
    trials.push_back({.name = name, .grid = make_input(problem, std::move(shape), 0, random)});
    move_goal_far(problem, trials.back().grid);
  };
  // A slide would pass a side opening, so the corridor keeps only its one way through.
  const Grid zigzag = shapes::zigzag(size);
  Grid stairs = shapes::solid(size);
  const Position last = zigzag.goal_or_corner();
  for (const Cell cell : find_path({.grid = zigzag, .open = 0, .start = {}, .goal = last}).cells) {
    stairs.cells[cell] = 0;
  }
  add("stairs with a stop on every step", std::move(stairs));
  add("long slides between a few walls", shapes::scatter_between(size, 8, random));
  add("a wide grid of stops", shapes::scatter_between(size, 25, random));
  // Nothing stops a slide in the middle, so the search has to go everywhere.
  Grid pond = shapes::scatter_between(size, 20, random);
  const Position middle{.row = size.rows / 2, .col = size.cols / 2};
  for (const Position step : directions) {
    if (size.contains(middle + step)) pond[middle + step] = 0;
  }
  Grid grid = make_input(problem, std::move(pond), 0, random);
  std::swap(grid[middle], grid.cells.back());
  trials.push_back({.name = "a wide grid whose goal no slide stops on", .grid = std::move(grid)});
  return trials;
}

// A lane, and then a stepping stone for each jump. Jumps along the lane run ahead of the walk that
// saves them, so the walk is lost if two states share a mark, as in a table one layer short.
std::vector<Trial> stepping_stones(const Problem& problem) {
  const int jumps = problem.judge.max_breaks;
  const int lane = 2 * jumps;
  Grid grid = in_tiles(problem, shapes::open_floor({.rows = 2, .cols = lane + 2 * jumps}));
  for (int col = lane; col < grid.size.cols; ++col) {
    const int to_goal = grid.size.cols - 1 - col;
    if (to_goal % 4 != 2) grid[{.row = 0, .col = col}] = problem.rules.wall();
    if (to_goal % 4 != 0) grid[{.row = 1, .col = col}] = problem.rules.wall();
  }
  std::vector<Trial> trials;
  for (Grid turned : {grid, shapes::transposed(grid)}) {
    turned.breaks = jumps;
    trials.push_back({.name = "a long walk that saves every jump", .grid = std::move(turned)});
  }
  return trials;
}

class MovesInputs final : public Inputs {
  bool allows(const Problem& problem, const Grid& grid) const override {
    return problem.rules.slides || !problem.judge.open_ends || has_open_ends(problem, grid);
  }

  void repair(const Problem& problem, Grid& grid) const override {
    if (problem.rules.slides) return place_ends(problem, grid);
    if (problem.judge.open_ends) open_ends(problem, grid);
  }

  void vary(const Problem& problem, Grid& grid, Random& random) const override {
    if (problem.rules.slides) return scatter_ends(problem, grid, random);
    if (random.chance(85)) open_ends(problem, grid);
    if (problem.format.has_budget && random.chance(15)) grid.breaks = 0;
  }

  std::vector<Trial> edge_trials(const Problem& problem) const override {
    if (!problem.format.has_budget) return {};
    const int most = problem.judge.max_breaks;
    Grid lane = in_tiles(problem, shapes::open_floor({.rows = 2, .cols = 2 * most + 1}));
    lane.breaks = most;
    return {{.name = "a path that needs every jump", .grid = std::move(lane)}};
  }

  std::vector<Trial> rule_trials(const Problem& problem) const override {
    if (problem.format.has_budget) return stepping_stones(problem);
    if (!problem.rules.slides) return {};
    std::vector<Trial> trials;
    const auto add = [&](std::string_view name, std::string_view drawing) {
      Grid grid = *grid_of(problem, drawing);
      for (int turns = 0; turns < 4; ++turns, grid = shapes::turned(grid)) {
        trials.push_back({.name = name, .grid = grid});
      }
    };
    add("a goal that is only passed over", "RG./.../...");
    add("a stop that an earlier slide passes over", "DR./..G/...");
    return trials;
  }

  std::vector<Trial> hard_trials(const Problem& problem, Size size, Random& random) const override {
    if (!problem.format.has_rows()) return far_ends(problem, size, random);
    std::vector<Trial> trials = Inputs::hard_trials(problem, size, random);
    if (problem.rules.slides) {
      for (Trial& own : hard_slides(problem, size, random)) trials.push_back(std::move(own));
      return trials;
    }
    for (Trial& trial : trials) open_ends(problem, trial.grid);
    const auto add = [&](std::string_view name, int wall_percent, int breaks) {
      Grid grid =
          make_input(problem, shapes::scatter_between(size, wall_percent, random), breaks, random);
      open_ends(problem, grid);
      trials.push_back({.name = name, .grid = std::move(grid)});
    };
    if (problem.format.has_budget) {
      add("scattered walls with no jumps", 33, problem.judge.min_breaks);
      add("scattered walls with the most jumps", 5, most_breaks(problem, size));
    } else {
      add("a wide grid of dense walls", 45, 0);
    }
    return trials;
  }

  // With no walls to draw, the seed picks the ends.
  Grid generate(const Problem& problem, Pattern pattern, Size size,
                std::uint32_t seed) const override {
    Grid grid = Inputs::generate(problem, pattern, size, seed);
    if (problem.rules.slides) {
      place_ends(problem, grid);
      if (validate_whole(problem, grid)) move_goal_far(problem, grid);
    }
    if (problem.format.has_rows()) return grid;
    Random random = second_random(seed);
    grid.start = size.position_of(random.below(size.count()));
    grid.goal = size.position_of(random.below(size.count()));
    return grid;
  }
};

}  // namespace

const Inputs& inputs() {
  static constexpr MovesInputs instance;
  return instance;
}

}  // namespace gridwave::moves
