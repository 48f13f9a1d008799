#include "families/groupings/groupings.hpp"

#include <algorithm>
#include <utility>

#include "families/families.hpp"
#include "families/groupings/search.hpp"
#include "solvers/digits.hpp"
#include "solvers/flood.hpp"

namespace gridwave::groupings {
namespace {

bool goes_by_height(const Problem& problem) {
  return problem.output == Output::MostRegions;
}

class GroupingsFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid) const override {
    const auto regions_in = [&](int grouping) {
      return flood_regions(grid, colours_in(problem, grouping), problem.rules.moves);
    };
    std::vector<std::int32_t> counts(count_groupings(problem, grid));
    for (int grouping = 0; grouping < std::ssize(counts); ++grouping) {
      // Water that rises past a height that no cell has changes nothing.
      const bool is_same =
          goes_by_height(problem) && grouping > 0 && count_digit(grid, grouping) == 0;
      counts[grouping] =
          is_same ? counts[grouping - 1] : static_cast<int>(regions_in(grouping).sizes.size());
    }

    Solution solution{.output = print(problem, counts)};
    if (goes_by_height(problem) && count_digit(grid, 0) > 0) {
      solution.notes.push_back(message("heightOfZero"));
    }
    const auto best = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    solution.fields.add("best", best);
    solution.fields.add("labels", regions_in(best).labels);
    if (!goes_by_height(problem)) solution.fields.add("merged", regions_in(1).labels);
    solution.fields.add("counts", std::move(counts));
    return solution;
  }

  std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const override {
    return std::make_unique<GroupingSearch>(problem, grid);
  }

  int layers(const Problem& problem, const Grid& grid) const override {
    return count_groupings(problem, grid);
  }
};

}  // namespace

int count_groupings(const Problem& problem, const Grid& grid) {
  return goes_by_height(problem) ? std::max<int>(largest_digit(grid), 1) : 2;
}

Colours colours_in(const Problem& problem, int grouping) {
  const Tiles tiles = problem.rules.tiles;
  Colours colours(tiles.size());
  for (int tile = 0; tile < std::ssize(tiles); ++tile) {
    if (goes_by_height(problem)) {
      colours[tile] = tile > grouping;
    } else {
      colours[tile] = 1 + (grouping == 0 ? tile : tiles[tile].group);
    }
  }
  return colours;
}

std::string print(const Problem& problem, const std::vector<std::int32_t>& counts) {
  if (goes_by_height(problem)) return std::to_string(std::ranges::max(counts));
  return std::to_string(counts[0]) + " " + std::to_string(counts[1]);
}

const Family& family() {
  static constexpr GroupingsFamily instance;
  return instance;
}

}  // namespace gridwave::groupings
