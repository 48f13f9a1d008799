#pragma once

#include <string_view>

#include "text/format.hpp"

namespace gridwave::text {

// The text around and between the cells of a grid.
struct Punctuation {
  std::string_view before_grid;
  std::string_view before_row;
  std::string_view between_cells;
  std::string_view after_row;
  std::string_view between_rows = "\n";
  std::string_view after_grid;
};

// A judge's punctuation: what the writer writes, and the strict reader expects.
constexpr Punctuation punctuation_of(Layout layout) {
  const auto array = [](const char* before_row, const char* between_cells, const char* after_row) {
    return Punctuation{.before_grid = "[",
                       .before_row = before_row,
                       .between_cells = between_cells,
                       .after_row = after_row,
                       .between_rows = ",\n ",
                       .after_grid = "]"};
  };
  switch (layout) {
    case Layout::Array: return array("[", ",", "]");
    case Layout::QuotedArray: return array("[\"", "\",\"", "\"]");
    case Layout::Strings: return array("\"", "", "\"");
    case Layout::Spaced: return {.between_cells = " "};
    default: return {};
  }
}

}  // namespace gridwave::text
