#pragma once

#include <string_view>
#include <vector>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "mistakes/mistake.hpp"
#include "problems/problem.hpp"

namespace gridwave {

// A mistake, and the tie-breaks with which it prints an output.
struct Match {
  std::string_view id;
  Order order = directions;
  bool follows_parents = false;
};

struct Diagnosis {
  // The output is right, apart perhaps from its spacing.
  bool accepted = false;
  // It is right, but spaced in a way that the judge would refuse.
  bool misspaced = false;
  // Where the output is a grid, the cells that are wrong or missing.
  std::vector<Cell> differing;
  // The mistakes that print exactly this.
  std::vector<Match> matches;
  // The grid is too large to run the mistakes on, so no match means nothing.
  bool untried = false;
};

// Compares a program's output, as people paste it, with the right one and with each mistake's.
Result<Diagnosis> diagnose(const Problem& problem, const Grid& grid, std::string_view output);

// Whether a program with this mistake could print this output, be it right or wrong.
bool predicts(const Problem& problem, const Mistake& mistake, const Grid& grid,
              std::string_view output);

// Whether the mistake, in its usual form, gets this grid wrong.
bool exposes(const Problem& problem, const Mistake& mistake, const Grid& grid);

}  // namespace gridwave
