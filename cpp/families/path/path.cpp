#include "families/path/path.hpp"

#include <algorithm>

#include "families/families.hpp"
#include "families/path/search.hpp"
#include "grid/limits.hpp"
#include "problems/print.hpp"
#include "solvers/digits.hpp"

namespace gridwave::path {
namespace {

PathQuery query_of(const Problem& problem, const Grid& grid, Wanted wanted) {
  return {.grid = grid,
          .open = problem.rules.floor(),
          .start = grid.start_or_corner(),
          .goal = grid.goal_or_corner(),
          .wanted = wanted};
}

bool within_limit(Size size, int budget) {
  return std::int64_t{size.count()} * (budget + 1) <= limits::path_states;
}

// With as many breaks as a direct path has cells, or as there are walls, every cell is as near as
// it can be. So this cut changes no cell's distance.
int useful_budget(const Problem& problem, const Grid& grid) {
  const int asked = grid.breaks.value_or(problem.breaks);
  if (asked == 0) return 0;
  const Size size = grid.size;
  const int walls = count_digit(grid, problem.rules.wall());
  return std::min({asked, walls, size.rows + size.cols - 1});
}

std::vector<Message> notes_on(const Problem& problem, const Grid& grid, const Path& path) {
  std::vector<Message> notes;
  const int budget = budget_of(problem, grid);
  if (budget < useful_budget(problem, grid)) notes.push_back(message("budgetCut", budget));
  const Rules& rules = problem.rules;
  const bool start_on_wall = grid[grid.start_or_corner()] == rules.wall();
  const bool goal_on_wall = grid[grid.goal_or_corner()] == rules.wall();
  if (path.moves == unreached && (start_on_wall || goal_on_wall)) {
    notes.push_back(message(start_on_wall ? "startOnWall" : "goalOnWall",
                            rules.tiles[rules.floor()].token, rules.tiles[rules.wall()].token));
  }
  return notes;
}

class PathFamily final : public Family {
  Options options() const override { return {.ends = true, .breaks = true}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    Result<Path> path = find(problem, grid, wanted);
    if (!path) return std::unexpected(path.error());
    Solution solution{.output = print_path(problem, grid.size, path->cells, path->moves),
                      .notes = notes_on(problem, grid, *path)};
    if (wanted != Wanted::Fields) return solution;
    solution.fields.add("path", std::move(path->cells));
    solution.fields.add("broken", std::move(path->broken));
    solution.fields.add("distance", std::move(path->distance));
    if (path->sparing_breaks.empty()) return solution;
    solution.fields.add("sparing.breaks", std::move(path->sparing_breaks));
    solution.fields.add("sparing.distance", std::move(path->sparing_distance));
    return solution;
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<PathSearch>(problem, grid);
  }

  int layers(const Problem& problem, const Grid& grid) const override {
    return budget_of(problem, grid) + 1;
  }
};

}  // namespace

int budget_of(const Problem& problem, const Grid& grid) {
  const int useful = useful_budget(problem, grid);
  if (within_limit(grid.size, useful)) return useful;
  // This cut keeps the path, but may leave other cells further away, so it is a last resort.
  return std::min(useful, fewest_walls_on_direct_path(query_of(problem, grid, Wanted::Answer)));
}

Result<Path> find(const Problem& problem, const Grid& grid, Wanted wanted) {
  const PathQuery query = query_of(problem, grid, wanted);
  if (grid.breaks.value_or(problem.breaks) == 0) return find_path(query);
  const int cells = grid.size.count();
  const int budget = budget_of(problem, grid);
  if (within_limit(grid.size, budget)) return find_breaking_path(query, budget);
  return fail(Code::Limit, message("tooManyStates", cells, budget, limits::path_states,
                                   limits::path_states / cells - 1));
}

const Family& family() {
  static constexpr PathFamily instance;
  return instance;
}

}  // namespace gridwave::path
