#include "families/regions/regions.hpp"

#include <algorithm>

#include "families/families.hpp"
#include "families/regions/search.hpp"
#include "solvers/digits.hpp"
#include "solvers/totals.hpp"

namespace gridwave::regions {
namespace {

std::string sorted_sizes(std::vector<std::int32_t> sizes) {
  std::ranges::sort(sizes);
  sizes.insert(sizes.begin(), static_cast<int>(sizes.size()));
  return join_numbers(sizes, '\n');
}

std::string sorted_sums(std::vector<std::int32_t> sums) {
  std::ranges::sort(sums);
  return print_sums(sums);
}

// The one wall is the first tile or the last.
Runs runs_of(const Rules& rules, const Grid& grid) {
  const auto last = static_cast<std::uint8_t>(rules.tiles.size() - 1);
  return {grid,
          {.lowest = rules.floor(),
           .highest = rules.wall() == last ? rules.floor() : last,
           .joins_corners = rules.moves.size() > directions.size()}};
}

class RegionsFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    if (wanted != Wanted::Fields && problem.output == Output::Count) {
      return Solution{.output = std::to_string(runs_of(problem.rules, grid).count_regions())};
    }
    Regions regions = find(problem, grid, wanted);
    Solution solution{.output = print(problem, grid.size, regions)};
    if (wanted != Wanted::Fields) return solution;
    solution.fields.add("labels", std::move(regions.labels));
    solution.fields.add("sizes", std::move(regions.sizes));
    if (opens_a_wall(problem)) solution.fields.add("reach", std::move(regions.reach));
    if (sums_digits(problem)) solution.fields.add("sums", std::move(regions.sums));
    if (drills(problem)) solution.fields.add("totals", std::move(regions.totals));
    return solution;
  }

  void annotate(const Problem& problem, const Grid& grid, Fields& fields) const override {
    if (opens_a_wall(problem)) {
      fields.add("addends", find_addends(grid.size, fields["labels"]));
      fields.add("bestWall", best_wall(fields["reach"]));
    } else if (drills(problem)) {
      fields.add("addends", find_column_addends(grid.size, fields["labels"]));
    }
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<RegionSearch>(problem, grid);
  }

  int layers(const Problem& /*problem*/, const Grid& /*grid*/) const override { return 1; }
};

}  // namespace

Regions find(const Problem& problem, const Grid& grid, Wanted wanted) {
  const Runs runs = runs_of(problem.rules, grid);
  Regions regions{.sizes = runs.sizes()};
  if (wanted == Wanted::Fields || opens_a_wall(problem)) regions.labels = runs.labels();
  if (opens_a_wall(problem)) regions.reach = find_reach(grid.size, regions);
  if (sums_digits(problem)) regions.sums = sum_digits(grid, runs);
  if (drills(problem)) regions.totals = total_columns(grid.size, runs);
  return regions;
}

std::string print_sums(const std::vector<std::int32_t>& sums) {
  return sums.empty() ? "[-1]" : "[" + join_numbers(sums, ',') + "]";
}

std::string print(const Problem& problem, Size size, const Regions& regions) {
  switch (problem.output) {
    case Output::WallDigits: return last_digits(size, regions.reach);
    case Output::SortedSizes: return sorted_sizes(regions.sizes);
    case Output::SortedSums: return sorted_sums(regions.sums);
    case Output::BestColumn: return std::to_string(largest_of(regions.totals));
    case Output::Largest: return std::to_string(largest_of(regions.sizes));
    case Output::CountAndLargest:
      return std::to_string(regions.sizes.size()) + "\n" +
             std::to_string(largest_of(regions.sizes));
    case Output::LargestJoined:
      // With no wall to open, the grid is one region already.
      return std::to_string(std::max(largest_of(regions.reach), largest_of(regions.sizes)));
    default: return std::to_string(regions.sizes.size());
  }
}

const Family& family() {
  static constexpr RegionsFamily instance;
  return instance;
}

}  // namespace gridwave::regions
