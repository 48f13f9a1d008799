#pragma once

#include <string_view>
#include <vector>

#include "grid/grid.hpp"

namespace gridwave {

using Matrix = std::vector<std::vector<std::string_view>>;

// The numbers of a matrix that should have this size, however a program has printed them.
Matrix read_matrix(std::string_view text, Size size);

// The cells in which `given` is wrong or lacking. What runs past an end counts against the last.
std::vector<Cell> differing_cells(const Matrix& given, const Matrix& wanted);

}  // namespace gridwave
