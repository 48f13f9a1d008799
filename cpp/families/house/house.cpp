#include "families/house/house.hpp"

#include <algorithm>

#include "families/families.hpp"
#include "families/house/search.hpp"
#include "grid/limits.hpp"
#include "solvers/digits.hpp"

namespace gridwave::house {
namespace {

class HouseFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& /*problem*/, const Grid& grid,
                         Wanted /*wanted*/) const override {
    const Result<Town> town = begin(grid);
    if (!town) return std::unexpected(town.error());
    return finish(grid, sum_moves(*town));
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<HouseSearch>(problem, grid);
  }

  int layers(const Problem& /*problem*/, const Grid& grid) const override {
    return std::max(count_digit(grid, building), 1);
  }
};

}  // namespace

Result<Town> begin(const Grid& grid) {
  Town town = town_of(grid);
  const std::int64_t cells = grid.size.count();
  const std::int64_t buildings = std::ssize(town.buildings);
  if (town.candidates > 0 && cells * buildings > limits::house_work) {
    return fail(Code::Limit, message("tooManyBuildings", cells, buildings, limits::house_work,
                                     limits::house_work / cells));
  }
  return town;
}

Solution finish(const Grid& grid, Totals totals) {
  House house = choose_spots(std::move(totals));
  const double least = house.spots.empty() ? -1 : house.totals[house.spots.front()];
  Solution solution{.output = std::to_string(static_cast<std::int64_t>(least))};
  if (count_digit(grid, building) == 0) solution.notes.push_back(message("noBuilding"));
  solution.fields.add("spots", std::move(house.spots));
  solution.fields.add("totals", std::move(house.totals));
  return solution;
}

const Family& family() {
  static constexpr HouseFamily instance;
  return instance;
}

}  // namespace gridwave::house
