#include <algorithm>
#include <utility>

#include "families/families.hpp"
#include "families/path/path.hpp"
#include "grid/shapes.hpp"
#include "problems/constraints.hpp"

namespace gridwave::path {
namespace {

bool has_path(const Problem& problem, const Grid& grid) {
  const Result<Path> path = find(problem, grid);
  return path && !path->cells.empty();
}

// Opens cells at random until there is a path.
void carve_path(const Problem& problem, Grid& grid, Random& random) {
  const int count = grid.size.count();
  while (!has_path(problem, grid)) {
    // In batches, so that a large grid takes no more searches than a small one.
    for (int opened = 0; opened <= count / 50; ++opened) {
      grid.cells[random.below(count)] = problem.rules.floor();
    }
  }
}

// Python takes seconds for each million states.
constexpr int affordable_states = 2'500'000;

bool leads_to_goal(const Problem& problem, const Grid& grid, std::string_view letters) {
  Position at = grid.start_or_corner();
  int broken = grid[at] == problem.rules.floor() ? 0 : 1;
  for (const char letter : letters) {
    const std::size_t way = direction_letters.find(letter);
    if (way == std::string_view::npos) return false;
    at = at + directions[way];
    if (!grid.size.contains(at)) return false;
    if (grid[at] != problem.rules.floor()) ++broken;
  }
  return at == grid.goal_or_corner() && broken <= grid.breaks.value_or(problem.breaks);
}

class PathInputs final : public Inputs {
  bool allows(const Problem& problem, const Grid& grid) const override {
    return has_open_ends(problem, grid) && (!problem.judge.has_path || has_path(problem, grid));
  }

  void repair(const Problem& problem, Grid& grid) const override {
    open_ends(problem, grid);
    if (!problem.format.has_budget) return;
    grid.breaks = std::clamp(grid.breaks.value_or(1), 1, most_breaks(problem, grid.size));
  }

  void furnish(const Problem& problem, Grid& grid, Random& random) const override {
    repair(problem, grid);
    if (problem.judge.has_path) carve_path(problem, grid, random);
  }

  // Left to chance, most grids would have no path, which even a wrong program gets right.
  void vary(const Problem& problem, Grid& grid, Random& random) const override {
    if (random.chance(70)) carve_path(problem, grid, random);
  }

  std::vector<Trial> edge_trials(const Problem& problem) const override {
    if (!problem.format.has_budget) return {};
    std::vector<Trial> trials;
    Random random(0);
    const auto add = [&](std::string_view name, int walls, int breaks) {
      Grid row = shapes::solid(fit(problem, {.rows = 1, .cols = walls + 2}));
      trials.push_back({.name = name, .grid = make_input(problem, std::move(row), breaks, random)});
    };
    for (const int breaks : {1, 2, 9, 10}) {
      add("a path that needs every break", breaks, breaks);
      add("a path that needs one break too many", breaks + 1, breaks);
    }
    return trials;
  }

  std::vector<Trial> rule_trials(const Problem& problem) const override {
    if (!problem.breaks_walls()) return {};
    std::vector<Trial> trials;
    Random random(0);
    const auto add = [&](std::string_view name, const Grid& shape, int breaks) {
      // A program may search from the goal, and meets a trap only if it faces that way.
      Grid backwards = shape;
      std::ranges::reverse(backwards.cells);
      for (const Grid& turned : {shape, shapes::transposed(shape), backwards}) {
        trials.push_back({.name = name, .grid = make_input(problem, turned, breaks, random)});
      }
    };
    for (const int breaks :
         problem.format.has_budget ? std::vector{3, 10} : std::vector{problem.breaks}) {
      // The way round is two moves longer, but has every break in hand when the goal comes near.
      add("a tempting way round a wall",
          shapes::switchbacks({.rows = 3 * (breaks + 1), .cols = 2}, breaks), breaks);
      const Size size{.rows = 3, .cols = breaks + 2};
      add("a wall that takes every break", shapes::dam(size, breaks), breaks);
      add("a wall that is one cell too thick", shapes::dam(size, breaks + 1), breaks);
    }
    if (!problem.format.has_budget) return trials;
    // Short cuts run ahead with their breaks spent, and the way round needs them all at the end. So
    // it is lost if two states share a mark: in a table one layer short, or under a key that spells
    // column 1 with 10 breaks as it does column 11 with none.
    const int most = most_breaks(problem, largest_size(problem));
    const int breaks = std::min(most, 13);
    Grid detour = shapes::switchbacks(fit(problem, {.rows = 3 * (breaks + 1), .cols = 22}), breaks);
    shapes::seal_goal(detour, breaks);
    add("a long way round that saves every break", detour, breaks);
    // A key that begins with the breaks used can collide only once one has been.
    detour[{.row = 0, .col = 1}] = 1;
    if (breaks < most) add("a long way round after one break", detour, breaks + 1);
    return trials;
  }

  std::vector<Trial> hard_trials(const Problem& problem, Size size, Random& random) const override {
    std::vector<Trial> trials = Inputs::hard_trials(problem, size, random);
    if (!problem.format.has_budget) return trials;
    const auto add = [&](std::string_view name, Grid shape, int breaks, bool heavy) {
      trials.push_back({.name = name,
                        .grid = make_input(problem, std::move(shape), breaks, random),
                        .heavy = heavy});
    };
    const int most = most_breaks(problem, size);
    // A direct path has no more cells than this between its ends.
    const int useful = std::min(most, size.rows + size.cols - 3);
    const bool heavy = size.count() * (useful + 1) > affordable_states;
    if (is_costly(problem)) {
      add("a tunnel that takes every break", shapes::tunnel(size, useful), useful, false);
    } else {
      const Grid dense = shapes::scatter(size, 60, random);
      const int direct = fewest_walls_on_direct_path(
          {.grid = dense, .open = 0, .start = {}, .goal = dense.goal_or_corner()});
      add("dense walls with too few breaks for a direct path", dense, direct - 3, heavy);
      add("a long wall that is one cell too thick", shapes::dam(size, useful), useful - 1, heavy);
    }
    add("a long wall that takes every break", shapes::dam(size, useful), useful, heavy);
    add("scattered walls with the most breaks", shapes::scatter_between(size, 35, random), most,
        heavy);
    return trials;
  }

  // Where the output spells a path, any shortest one will do.
  bool is_also_right(const Problem& problem, const Grid& grid, Lines given,
                     Lines wanted) const override {
    return problem.output == Output::Directions && wanted.size() == 3 && given.size() == 3 &&
           given[0] == wanted[0] && given[1] == wanted[1] && given[2].size() == wanted[2].size() &&
           leads_to_goal(problem, grid, given[2]);
  }
};

}  // namespace

const Inputs& inputs() {
  static constexpr PathInputs instance;
  return instance;
}

}  // namespace gridwave::path
