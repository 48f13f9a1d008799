#pragma once

#include <vector>

#include "grid/grid.hpp"
#include "solvers/town.hpp"

namespace gridwave {

// For each cell, a sum of moves; `no_total` unless it is land that reaches every building. A double
// is exact up to 2⁵³, far past any total, and JavaScript takes it as it is.
using Totals = std::vector<double>;
inline constexpr double no_total = -1;

struct House {
  Totals totals;
  // Every cell with the least total, in reading order.
  std::vector<Cell> spots;
};

// One of `count` nearly equal shares of the searches.
struct Slice {
  int index = 0;
  int count = 1;
};

// How many slices make each a fraction of a second's work.
int count_slices(const Town& town);

// One slice's part of each candidate's total. The parts of all the slices add up to the totals.
// O(cells × the fewer of buildings and candidates), over all the slices.
Totals sum_moves(const Town& town, Slice slice = {});

// Makes totals of the plain sum of the slices' parts, in which `no_total` has been added up too.
Totals totals_of_parts(std::vector<double> sums);

House choose_spots(Totals totals);

}  // namespace gridwave
