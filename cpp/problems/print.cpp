#include "problems/print.hpp"

#include <cstdlib>

namespace gridwave {

std::string letters_of(Size size, const std::vector<Cell>& cells) {
  std::string letters(cells.size() - 1, ' ');
  const Cell* cell = cells.data();
  for (char& letter : letters) {
    // Rows first: in a grid of one column, a step of 1 is a step down.
    const int step = cell[1] - cell[0];
    ++cell;
    const bool is_vertical = std::abs(step) == size.cols;
    letter = "LRUD"[2 * is_vertical + (step > 0)];
  }
  return letters;
}

std::string print_path(const Problem& problem, Size size, const std::vector<Cell>& cells,
                       int moves) {
  const Output output = problem.output;
  if (moves < 0) {
    return output == Output::Directions ? "NO" : output == Output::Minutes ? "IMPOSSIBLE" : "-1";
  }
  if (output == Output::Directions) {
    return "YES\n" + std::to_string(moves) + "\n" + letters_of(size, cells);
  }
  return std::to_string(output == Output::Moves ? moves : moves + 1);
}

}  // namespace gridwave
