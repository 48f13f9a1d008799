#include "families/spread/spread.hpp"

#include "families/families.hpp"
#include "families/spread/apart.hpp"
#include "families/spread/search.hpp"
#include "solvers/apart.hpp"
#include "solvers/digits.hpp"

namespace gridwave::spread {
namespace {

class SpreadFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    const Rules& rules = problem.rules;
    Solution solution;
    if (keeps_apart(problem)) {
      const bool is_kept = are_apart(grid, rules.wall(), rules.source());
      solution.output = is_kept ? "1" : "0";
      if (wanted != Wanted::Fields) return solution;
      solution.fields.add("close", is_kept ? std::vector<Cell>{}
                                           : find_too_close(grid, rules.floor(), rules.source()));
    }
    Spread spread =
        find_spread(grid, rules, problem.output == Output::Distances ? Wanted::Fields : wanted);
    if (!keeps_apart(problem)) solution.output = print(problem, grid.size, spread);
    if (wanted != Wanted::Fields) return solution;
    solution.fields.add("distance", std::move(spread.distance));
    solution.fields.add("last", std::move(spread.last));
    solution.fields.add("missed", std::move(spread.missed));
    return solution;
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    if (keeps_apart(problem)) return std::make_unique<ApartSearch>(problem, grid);
    return std::make_unique<SpreadSearch>(problem, grid);
  }

  // Waves that meet no source come to a cell by different sides. One more may end the search.
  int layers(const Problem& problem, const Grid& /*grid*/) const override {
    return keeps_apart(problem) ? 5 : 1;
  }
};

}  // namespace

std::string print(const Problem& problem, Size size, const Spread& spread) {
  if (problem.output != Output::Distances) return std::to_string(spread.days);
  return "[[" + join_numbers(spread.distance, ',', size.cols) + "]]";
}

const Family& family() {
  static constexpr SpreadFamily instance;
  return instance;
}

}  // namespace gridwave::spread
