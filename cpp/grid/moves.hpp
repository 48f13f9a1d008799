#pragma once

#include <algorithm>
#include <array>

#include "grid/grid.hpp"

// The ways to move, beside `directions`.
namespace gridwave {

inline constexpr auto diagonals = std::to_array<Position>(
    {{.row = -1, .col = -1}, {.row = -1, .col = 1}, {.row = 1, .col = -1}, {.row = 1, .col = 1}});

inline constexpr auto eight_directions = [] {
  std::array<Position, 8> all;
  std::ranges::copy(diagonals, std::ranges::copy(directions, all.begin()).out);
  return all;
}();

inline constexpr auto knight_moves = std::to_array<Position>({{.row = -2, .col = -1},
                                                              {.row = -2, .col = 1},
                                                              {.row = -1, .col = -2},
                                                              {.row = -1, .col = 2},
                                                              {.row = 1, .col = -2},
                                                              {.row = 1, .col = 2},
                                                              {.row = 2, .col = -1},
                                                              {.row = 2, .col = 1}});

// What a diagonal move costs where that matters: √2, rounded to a multiple of 2⁻²⁵. A double adds
// such numbers without error on the largest grid, so equal routes tie exactly.
inline constexpr double diagonal_length = 47'453'133.0 / (1 << 25);

}  // namespace gridwave
