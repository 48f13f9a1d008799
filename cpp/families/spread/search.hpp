#pragma once

#include <string>

#include "families/spread/spread.hpp"
#include "search/search.hpp"

namespace gridwave {

// Every source joins the queue before any leaves it. So all their waves advance together, and each
// cell is reached first from the source nearest to it.
class SpreadSearch : public Search {
 public:
  SpreadSearch(const Problem& problem, const Grid& grid)
      : Search(grid, problem.rules, 1), counts_days_(problem.output == Output::Days) {}

  void run() override;
  std::string output(const Problem& problem) const {
    return spread::print(problem, grid_.size, found_);
  }

 protected:
  virtual void send_waves();
  virtual bool starts_a_wave(Cell cell) const { return is_source(cell); }
  // Or `unreached`.
  virtual int moves_to(Cell cell) const {
    return visit_to(cell, 0) == none ? unreached : frontier[visit_to(cell, 0)].moves();
  }
  virtual bool is_missed(Cell cell) const { return is_open(cell) && moves_to(cell) == unreached; }

  bool is_source(Cell cell) const { return tile(cell).role == Role::Source; }

  // With only the first of the last cells.
  Spread found_;

 private:
  bool counts_days_;
};

}  // namespace gridwave
