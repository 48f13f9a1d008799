// The board with no judge: walls, ground that costs 1 to 9, and a choice of algorithm.
#include <cmath>
#include <numbers>
#include <utility>

#include "families/families.hpp"
#include "families/free/search.hpp"

namespace gridwave::free {
namespace {

// With √2 itself, where the search has a rounded one; -1 for no path.
double cost_of(const WeightedQuery& query, const std::vector<Cell>& cells) {
  const Size size = query.grid.size;
  double straight = cells.empty() ? -1 : 0;
  double slanted = 0;
  Position to = query.start;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    const Position from = std::exchange(to, size.position_of(cells[at]));
    (from.row == to.row || from.col == to.col ? straight : slanted) +=
        query.tiles[query.grid[to]].cost;
  }
  return straight + slanted * std::numbers::sqrt2;
}

// Eight decimals, as the Moving AI benchmarks have, unless it is whole.
std::string print(double cost) {
  const auto whole = static_cast<std::int64_t>(cost);
  if (cost == std::trunc(cost)) return std::to_string(whole);
  std::string digits = std::to_string(std::llround(cost * 1e8));
  return digits.insert(digits.size() - 8, ".");
}

class FreeFamily final : public Family {
  Options options() const override { return {.ends = true, .algorithm = true}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    const WeightedQuery query{.grid = grid,
                              .tiles = problem.rules.tiles,
                              .start = grid.start_or_corner(),
                              .goal = grid.goal_or_corner(),
                              .algorithm = algorithm_of(grid),
                              .diagonal = grid.diagonal.value_or(false)};
    WeightedPath path = find_weighted_path(query);
    Solution solution{.output = print(cost_of(query, path.cells))};
    if (wanted != Wanted::Fields) return solution;
    solution.fields.add("path", std::move(path.cells));
    solution.fields.add("cost", std::move(path.cost));
    solution.fields.add("visited", path.taken);
    return solution;
  }

  void annotate(const Problem& /*problem*/, const Grid& grid, Fields& fields) const override {
    if (grid.algorithm != Algorithm::AStar && grid.algorithm != Algorithm::Greedy) return;
    fields.add("estimate",
               least_costs(grid.size, grid.goal_or_corner(), grid.diagonal.value_or(false)));
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    switch (algorithm_of(grid)) {
      case Algorithm::Bfs: return std::make_unique<FreeSearch>(problem, grid);
      case Algorithm::Dfs: return std::make_unique<DepthFirstSearch>(problem, grid);
      case Algorithm::Dijkstra: return std::make_unique<DijkstraSearch>(problem, grid);
      case Algorithm::AStar: return std::make_unique<AStarSearch>(problem, grid);
      case Algorithm::Greedy: return std::make_unique<GreedySearch>(problem, grid);
    }
    std::unreachable();
  }

  // Of two neighbours, only the one that is taken first can put the other in the frontier.
  int layers(const Problem& /*problem*/, const Grid& grid) const override {
    return grid.diagonal.value_or(false) ? 4 : 2;
  }
};

}  // namespace

const Family& family() {
  static constexpr FreeFamily instance;
  return instance;
}

}  // namespace gridwave::free
