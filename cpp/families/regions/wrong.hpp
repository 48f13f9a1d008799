#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "families/regions/search.hpp"
#include "mistakes/misprint.hpp"

// Searches for regions, each with one thing wrong.
namespace gridwave::wrong {

struct CountedTwice : RegionSearch {
  using RegionSearch::RegionSearch;

  bool same_region(int /*one*/, int /*other*/) const override { return false; }
  bool is_new(int /*col*/, int /*region*/) override { return true; }
};

// Keeps a set of sizes, where it needs a set of regions.
struct SameSizeMerged : RegionSearch {
  using RegionSearch::RegionSearch;

  bool same_region(int one, int other) const override { return sizes[one] == sizes[other]; }
  bool is_new(int col, int region) override { return RegionSearch::is_new(col, sizes[region]); }
};

// Remembers only the region that the column met last.
struct LastRegionOnly : RegionSearch {
  using RegionSearch::RegionSearch;

  bool is_new(int col, int region) override {
    return std::exchange(last, {col, region}) != std::pair(col, region);
  }

  std::pair<int, int> last{none, none};
};

// Keeps its marks from column to column, so a region counts only for the first that meets it.
struct FirstColumnOnly : RegionSearch {
  using RegionSearch::RegionSearch;

  bool is_new(int /*col*/, int region) override { return RegionSearch::is_new(0, region); }
};

struct WallNotCounted : RegionSearch {
  using RegionSearch::RegionSearch;

  bool counts_itself() const override { return false; }
};

struct NoMod : RegionSearch {
  using RegionSearch::RegionSearch;

  int keep(int cells) const override { return cells; }

  std::string output(const Problem& /*problem*/) const {
    std::string text;
    for (Cell cell = 0; cell < grid_.size.count(); ++cell) {
      if (cell > 0 && cell % grid_.size.cols == 0) text += '\n';
      text += std::to_string(numbers[cell]);
    }
    return text;
  }
};

// After each flood, adds its size to the walls around it, mod 10, in the very map that it
// searches. A wall that comes to 0 is floor for the next flood.
struct ModInPlace : RegionSearch {
  using RegionSearch::RegionSearch;

  bool is_open(Cell cell) const override { return map[cell] == 0; }
  int reach(Cell wall) override { return map[wall]; }

  void flood(Cell first) override {
    const int first_entry = frontier.entries();
    RegionSearch::flood(first);
    for (int entry = first_entry; entry < frontier.entries(); ++entry) {
      for_each_neighbour(grid_.size, frontier[entry].cell, [&](Cell cell) {
        if (is_open(cell) || added_for[cell] == first) return;
        added_for[cell] = first;
        map[cell] = (map[cell] + sizes.back()) % 10;
      });
    }
  }

  std::vector<int> map{grid_.cells.begin(), grid_.cells.end()};
  // For each wall, the first cell of the last region that was added to it.
  std::vector<Cell> added_for = std::vector<Cell>(grid_.cells.size(), none);
};

// A neighbour finds the first cell unvisited, and puts it in the queue again.
struct StartNotMarked : RegionSearch {
  using RegionSearch::RegionSearch;

  void mark(Entry entry) override {
    if (entry.cost > 0) RegionSearch::mark(entry);
  }
};

// Takes `x y` for a row and a column. What then falls outside the grid is lost.
struct XySwapped : RegionSearch {
  using RegionSearch::RegionSearch;

  bool is_open(Cell cell) const override {
    const Position at = grid_.size.position_of(cell);
    const Position listed{.row = at.col, .col = at.row};
    return grid_.size.contains(listed) && RegionSearch::is_open(grid_.size.cell_at(listed));
  }
};

// The largest so far begins as -1, and with no region it stays so.
struct LargestOfNone : RegionSearch {
  using RegionSearch::RegionSearch;

  std::string output(const Problem& problem) const {
    return sizes.empty() ? "0\n-1" : RegionSearch::output(problem);
  }
};

// The cell under which a region's sum is shown, or `none`.
inline Cell last_cell(const std::vector<int>& labels, int region) {
  return static_cast<Cell>(labels.rend() - std::find(labels.rbegin(), labels.rend(), region)) - 1;
}

// Prints the sizes, or the sums, in the order in which it finds the regions.
struct SizesUnsorted : RegionSearch {
  using RegionSearch::RegionSearch;

  virtual std::vector<int> order() const {
    std::vector<int> found(sizes.size());
    std::iota(found.begin(), found.end(), 0);
    return found;
  }

  std::vector<int> listed() const {
    std::vector<int> list = order();
    for (int& each : list) each = regions::sums_digits(problem_) ? sums[each] : sizes[each];
    return list;
  }

  std::string output(const Problem& problem) const {
    if (regions::sums_digits(problem)) return regions::print_sums(listed());
    std::string text = std::to_string(sizes.size());
    for (const int cells : listed()) text += '\n' + std::to_string(cells);
    return text;
  }

  // The first region that comes just before a smaller one.
  Misprint misprint() const {
    const std::vector<int> list = listed();
    const auto early = std::ranges::adjacent_find(list, std::ranges::greater{});
    if (early == list.end()) return {};
    const std::string larger = std::to_string(early[0]);
    const std::string smaller = std::to_string(early[1]);
    return {.cell = last_cell(labels, order()[early - list.begin()]),
            .right = smaller + " → " + larger,
            .wrong = larger + " → " + smaller};
  }
};

struct SortedAsText : SizesUnsorted {
  using SizesUnsorted::SizesUnsorted;

  std::vector<int> order() const override {
    std::vector<int> sorted = SizesUnsorted::order();
    std::ranges::sort(sorted, {}, [&](int region) { return std::to_string(sums[region]); });
    return sorted;
  }
};

// Adds the character's code, as C++ and Java do.
struct DigitsAsText : RegionSearch {
  using RegionSearch::RegionSearch;

  int worth(Cell cell) const override { return tile(cell).token.front(); }
  Misprint misprint() const { return {.cell = last_cell(labels, 0)}; }
};

struct EmptyList : RegionSearch {
  using RegionSearch::RegionSearch;

  std::string output(const Problem& problem) const {
    return sums.empty() ? "[]" : RegionSearch::output(problem);
  }
};

// Takes the best over the walls, of which there may be none.
struct AllLand : RegionSearch {
  using RegionSearch::RegionSearch;

  std::string output(const Problem& /*problem*/) const {
    return std::to_string(std::ranges::max(numbers));
  }
};

// Right, but slow: floods afresh from each wall.
struct FloodPerWall : RegionSearch {
  using RegionSearch::RegionSearch;

  // Only a grid with no wall at all needs a flood of its own.
  void find_regions() override {
    const bool is_uniform = std::ranges::min(grid_.cells) == std::ranges::max(grid_.cells);
    if (is_uniform && is_open(0)) flood(0);
  }

  bool is_visited(Entry entry) const override {
    return labels[entry.cell] == std::ssize(sizes) - 1;
  }

  int reach(Cell wall) override {
    flood(wall);
    return sizes.back();
  }
};

// Right, but slow: forgets its marks at the top of each column, and floods afresh.
struct FloodPerColumn : RegionSearch {
  using RegionSearch::RegionSearch;

  void find_regions() override {}

  bool takes(int col, Cell cell) override {
    if (cell == col) forgotten = static_cast<int>(sizes.size());
    if (!is_open(cell) || is_visited({.cell = cell})) return false;
    flood(cell);
    return true;
  }

  bool is_visited(Entry entry) const override { return labels[entry.cell] >= forgotten; }

  // How many floods the earlier columns made.
  int forgotten = 0;
};

}  // namespace gridwave::wrong
