#pragma once

#include <string>
#include <utility>
#include <vector>

#include "families/regions/regions.hpp"
#include "search/search.hpp"

namespace gridwave {

// Floods each region once, then adds up each wall's neighbours. An entry's layer is its region.
class RegionSearch : public Search {
 public:
  RegionSearch(const Problem& problem, const Grid& grid);

  void run() override;
  std::string output(const Problem& problem) const {
    return regions::print(problem, grid_.size, {.sizes = sizes, .reach = numbers});
  }

  // Each cell's region, or `none`.
  std::vector<int> labels;
  std::vector<int> sizes;
  // For each wall, the number that the problem wants of it; 0 for an open cell.
  std::vector<int> numbers;

 protected:
  bool is_visited(Entry entry) const override { return labels[entry.cell] != none; }
  void mark(Entry entry) override { labels[entry.cell] = entry.layer; }
  void expand(Entry from) override;
  void annotate(Fields& fields) override { fields.add("addends", std::move(addends_)); }

  virtual void find_regions();
  virtual void flood(Cell first);

  // The cells that opening this wall would join, itself included.
  virtual int reach(Cell wall);
  virtual bool counts_itself() const { return true; }
  virtual bool same_region(int one, int other) const { return one == other; }
  virtual int keep(int cells) const {
    return problem_.output == Output::WallDigits ? cells % 10 : cells;
  }

 private:
  // Returns the first wall with the greatest number, or `none`.
  Cell number_walls();

  const Problem& problem_;
  std::vector<Addends> addends_;
};

}  // namespace gridwave
