#pragma once

#include <string>
#include <vector>

#include "problems/problem.hpp"

namespace gridwave {

// A U, D, L or R for each move of a path, which must not be empty.
std::string letters_of(Size size, const std::vector<Cell>& cells);

// A path as the judge wants it printed: by `Output::Cells`, `Moves`, `Directions` or `Minutes`.
// With -1 moves, there is none. Only directions need its cells.
std::string print_path(const Problem& problem, Size size, const std::vector<Cell>& cells,
                       int moves);

inline std::string print_path(const Problem& problem, Size size, const std::vector<Cell>& cells) {
  return print_path(problem, size, cells, static_cast<int>(cells.size()) - 1);
}

}  // namespace gridwave
