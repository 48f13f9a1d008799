// The cheapest path from a start to a goal, where each cell has its own cost, or each turn.
#include "families/costs/search.hpp"
#include "families/families.hpp"
#include "solvers/cheapest.hpp"
#include "solvers/turns.hpp"

namespace gridwave::costs {
namespace {

class CostsFamily final : public Family {
  Options options() const override { return {.ends = true}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    const Rules& rules = problem.rules;
    const bool pays_for_turns = rules.turn_cost > 0;
    CheapestPath path = pays_for_turns ? find_turning_path(grid, rules, wanted)
                                       : find_cheapest_path(grid, rules.frontier, wanted);
    Solution solution{.output = std::to_string(path.total)};
    if (wanted != Wanted::Fields) return solution;
    solution.fields.add("path", std::move(path.cells));
    solution.fields.add("cost", std::move(path.cost));
    if (pays_for_turns) solution.fields.add("costByDirection", std::move(path.cost_by_direction));
    return solution;
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<CostSearch>(problem, grid);
  }

  // A move costs what its cell does, from whichever side, so the first way in is the cheapest.
  // With turns, each of four directions may be reached by a turn and then improved without one.
  int layers(const Problem& problem, const Grid& /*grid*/) const override {
    return problem.rules.turn_cost > 0 ? 8 : 1;
  }
};

}  // namespace

const Family& family() {
  static constexpr CostsFamily instance;
  return instance;
}

}  // namespace gridwave::costs
