#pragma once

#include <string>
#include <utility>
#include <vector>

#include "families/regions/regions.hpp"
#include "search/search.hpp"

namespace gridwave {

// Floods each region once, then adds up the regions that each wall or column touches. An entry's
// layer is its region.
class RegionSearch : public Search {
 public:
  RegionSearch(const Problem& problem, const Grid& grid);

  void run() override;
  std::string output(const Problem& problem) const {
    return regions::print(problem, grid_.size,
                          {.sizes = sizes, .reach = numbers, .sums = sums, .totals = totals});
  }

  // Each cell's region, or `none`.
  std::vector<int> labels;
  std::vector<int> sizes;
  // For each wall, the number that the problem wants of it; 0 for an open cell.
  std::vector<int> numbers;
  // Each region's sum of digits, and each column's total.
  std::vector<int> sums;
  std::vector<int> totals;

 protected:
  bool is_visited(Entry entry) const override { return labels[entry.cell] != none; }
  void mark(Entry entry) override { labels[entry.cell] = entry.layer; }
  void expand(Entry from) override;
  void annotate(Fields& fields) override;

  virtual void find_regions();
  virtual void flood(Cell first);

  // The cells that opening this wall would join, itself included.
  virtual int reach(Cell wall);
  virtual bool counts_itself() const { return true; }
  virtual bool same_region(int one, int other) const { return one == other; }
  virtual int keep(int cells) const {
    return problem_.output == Output::WallDigits ? cells % 10 : cells;
  }

  virtual int worth(Cell cell) const { return grid_.cells[cell]; }
  // Whether a column takes the region of this cell, which it has come to on its way down.
  virtual bool takes(int col, Cell cell) {
    return labels[cell] != none && is_new(col, labels[cell]);
  }
  virtual bool is_new(int col, int region) { return std::exchange(met_in_[region], col) != col; }

  const Problem& problem_;

 private:
  // Returns the first wall with the greatest number, or `none`.
  Cell number_walls();
  // A column's total is the number of its bottom cell. Returns the first with the greatest.
  Cell total_columns();

  std::vector<Addends> addends_;
  // For each region, the last column that met it.
  std::vector<int> met_in_;
  // For each entry that has left, its region's sum by then.
  std::vector<int> running_sums_;
};

}  // namespace gridwave
