#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "grid/grid.hpp"
#include "grid/limits.hpp"
#include "grid/tile.hpp"

namespace gridwave {

// How the cells of one case are written, after its header.
enum class Layout : std::uint8_t {
  Packed,       // a line for each row: 0110
  Spaced,       // a line for each row: 0 1 -1 0
  Array,        // [[0,1],[1,0]]
  QuotedArray,  // [["0","1"],["1","0"]]
  Strings,      // ["01","10"]
  Listed,       // a line for each cell that holds tile 1, with its position; the rest hold tile 0
  Blank,        // not at all: every cell holds tile 0
};

// How many cases one input holds.
enum class Cases : std::uint8_t {
  One,
  Counted,     // as many as its first line says
  Terminated,  // any number, and then a header of zeros
  Nested,      // the items of one array, and so are their answers
};

// How a judge writes its input.
struct Format {
  Layout layout;
  // The lines of numbers that begin a case, such as "R C" or "K\nC R":
  //   R  rows         K  the budget                  A  the start's position
  //   C  columns      L  the count of listed cells   B  the goal's position
  //   N  the side of a square
  // A position is two numbers from 0, in the order of R and C.
  std::string_view header;
  Cases cases = Cases::One;
  // What comes before each case's answer in the output, with a # for its number, from 1.
  std::string_view answer_label;
  // The input gives the budget: in the header, or else after the grid.
  bool has_budget = header.contains('K');
  // The input gives the start and the goal: in the header, or else as the cells A and B.
  bool has_ends = header.contains('A');
  // The cells A and B may mark the start and the goal, though none need do so.
  bool marks_ends = has_ends && !header.contains('A');
  // Pairs of characters, of which the first is another spelling of the second.
  std::string_view synonyms;

  constexpr bool columns_first() const { return header.contains("C R"); }
  constexpr bool is_square() const { return header.contains('N'); }
  constexpr bool has_rows() const { return layout != Layout::Listed && layout != Layout::Blank; }
};

// All that reading and writing need to know of a problem.
struct Schema {
  Format format;
  Tiles tiles;
  // More than `limits::side` where the judge allows one long row.
  int longest_side = limits::side;
  // The search has a start and a goal, so a drawing may mark them even if the judge's input cannot.
  bool takes_ends = false;
  // The answer is an array like the input, and may be pasted beside it.
  bool answers_with_grid = false;

  constexpr bool holds(Size size) const {
    return std::max(size.rows, size.cols) <= longest_side &&
           std::int64_t{size.rows} * size.cols <= limits::cells;
  }
};

}  // namespace gridwave
