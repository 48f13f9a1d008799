#include "families/spread/spread.hpp"

#include "families/families.hpp"
#include "families/spread/search.hpp"

namespace gridwave::spread {
namespace {

std::string as_array(Size size, const std::vector<std::int32_t>& numbers) {
  std::string text = "[";
  for (Cell cell = 0; cell < size.count(); ++cell) {
    text.append(cell == 0 ? "[" : cell % size.cols == 0 ? "],[" : ",");
    text.append(std::to_string(numbers[cell]));
  }
  return text + "]]";
}

class SpreadFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid) const override {
    Spread spread = find_spread(grid, problem.rules.floor(), problem.rules.source());
    Solution solution{.output = print(problem, grid.size, spread)};
    solution.fields.add("distance", std::move(spread.distance));
    solution.fields.add("last", std::move(spread.last));
    solution.fields.add("missed", std::move(spread.missed));
    return solution;
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<SpreadSearch>(problem, grid);
  }

  int layers(const Problem& /*problem*/, const Grid& /*grid*/) const override { return 1; }
};

}  // namespace

std::string print(const Problem& problem, Size size, const Spread& spread) {
  if (problem.output == Output::Distances) return as_array(size, spread.distance);
  if (!spread.missed.empty()) return "-1";
  return std::to_string(spread.last.empty() ? 0 : spread.distance[spread.last.front()]);
}

const Family& family() {
  static constexpr SpreadFamily instance;
  return instance;
}

}  // namespace gridwave::spread
