#pragma once

#include <cstdint>
#include <string_view>

namespace gridwave {

enum class Layout : std::uint8_t {
  Array,        // [[0,1],[1,0]]
  QuotedArray,  // [["0","1"],["1","0"]]
  Rows,         // "N M", then one line a row
  SquareRows,   // "N", then one line a row
};

// How a judge writes its input.
struct Format {
  Layout layout;
  // The character for each digit: "01", "012" or ".#".
  std::string_view symbols = "01";
  // The digit that a search walks on, and that regions are made of.
  std::uint8_t open = 0;
  // The input gives the budget of breaks.
  bool has_budget = false;
  // The input marks the start with A and the goal with B.
  bool has_ends = false;
};

}  // namespace gridwave
