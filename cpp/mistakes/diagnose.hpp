#pragma once

#include <string_view>
#include <vector>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "problems/problem.hpp"

namespace gridwave {

struct Diagnosis {
  // The output is right, apart perhaps from its spacing.
  bool accepted = false;
  // It is right, but spaced in a way that the judge would refuse.
  bool misspaced = false;
  // Where the output is a grid, the cells that are wrong or missing.
  std::vector<Cell> differing;
  // The mistakes that print exactly this.
  std::vector<std::string_view> matches;
  // The grid is too large to run the mistakes on, so no match means nothing.
  bool untried = false;
};

// Compares a program's output, as people paste it, with the right one and with each mistake's.
Result<Diagnosis> diagnose(const Problem& problem, const Puzzle& puzzle, std::string_view output);

}  // namespace gridwave
