#include "families/groupings/groupings.hpp"

#include <algorithm>
#include <utility>

#include "families/families.hpp"
#include "families/groupings/search.hpp"
#include "solvers/digits.hpp"
#include "solvers/groupings.hpp"

namespace gridwave::groupings {
namespace {

bool goes_by_height(const Problem& problem) {
  return problem.output == Output::MostRegions;
}

// The regions of each colour. A colour's tiles stand side by side in the problem's list.
std::vector<Runs> regions_in(const Problem& problem, const Grid& grid, int grouping) {
  const Colours colours = colours_in(problem, grouping);
  std::vector<Runs> lands;
  for (std::size_t lowest = 0, end = 0; lowest < colours.size(); lowest = end) {
    while (end < colours.size() && colours[end] == colours[lowest]) ++end;
    const Land land{.lowest = static_cast<std::uint8_t>(lowest),
                    .highest = static_cast<std::uint8_t>(end - 1)};
    if (colours[lowest] != 0) lands.emplace_back(grid, land);
  }
  return lands;
}

int count_regions(const std::vector<Runs>& lands) {
  int count = 0;
  for (const Runs& land : lands) count += land.count_regions();
  return count;
}

class GroupingsFamily final : public Family {
  Options options() const override { return {}; }

  Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const override {
    const auto in = [&](int grouping) { return regions_in(problem, grid, grouping); };
    std::vector<std::int32_t> counts =
        goes_by_height(problem) ? count_dry_regions(grid, count_groupings(problem, grid))
                                : std::vector{count_regions(in(0)), count_regions(in(1))};
    Solution solution{.output = print(problem, counts)};
    if (goes_by_height(problem) && count_digit(grid, 0) > 0) {
      solution.notes.push_back(message("heightOfZero"));
    }
    if (wanted != Wanted::Fields) return solution;
    const auto best = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    solution.fields.add("best", best);
    solution.fields.add("labels", label_together(grid.size, in(best)));
    if (!goes_by_height(problem)) solution.fields.add("merged", label_together(grid.size, in(1)));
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
