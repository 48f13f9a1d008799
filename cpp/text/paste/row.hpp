#pragma once

#include <cstddef>
#include <string_view>

#include "text/alphabet.hpp"
#include "text/characters.hpp"

namespace gridwave::text {

// One way of looking at a paste: its tidied text, and the tokens that its cells may be.
struct View {
  std::string_view text;
  const Schema& schema;
  const Alphabet& alphabet;
  // As in the source.
  bool among_grids = false;

  // A token, or a near miss: any digit among digits, and ".", "#", A or B in a drawing.
  [[gnu::always_inline]] bool is_cell(char character) const {
    return is(character, alphabet.drawn ? kind::drawing : kind::digit) ||
           alphabet.tile_of(character) != Alphabet::unknown;
  }
  // The first offset from `at` that is neither a cell nor of these kinds.
  std::size_t skip_cells(std::size_t at, unsigned between) const;
};

// A stretch of text that may be a row. Separators part it into words; "0 1 1" and "011" both have
// a width of 3, and so has "0 -1 1" where -1 is a token. It holds counts and no cells, so a grid
// costs one of these a row.
struct Row {
  std::size_t begin = 0;
  std::size_t end = 0;
  int width = 0;
  int words = 0;
  int digits = 0;
  // Characters that could be cells, and the letters that get typed for them, such as O for 0.
  int cells = 0;
  int typos = 0;
  int letters = 0;
  // The kinds of all its characters, together.
  unsigned kinds = 0;
  // It has a digit or a minus sign that begins no token.
  bool other_digits = false;
  bool after_blank_line = false;
  // In a spreadsheet, where it parts nothing.
  bool after_empty_row = false;

  bool has(unsigned kind) const { return (kinds & kind) != 0; }
  // Mostly cells. A row with a typo must count, to be reported and not skipped as words.
  bool looks_like_cells() const {
    if (words > 1 && letters > 1 && width > words) return false;
    return 2 * (cells + (letters == 0 ? typos : 0)) > width;
  }
  // "011" or "0 1 1", and not "01 1".
  bool is_even() const { return words == 1 || words == width; }
  bool has_shape_of(const Row& other) const { return width == other.width && words == other.words; }
};

// Counts what lies from `begin` to `end`.
Row survey(const View& view, std::size_t begin, std::size_t end);

// Where the row that starts at `begin` ends, on a line that may hold several: at a slash or a
// closing bracket, at a quote after several cells, or at a semicolon after several words.
std::size_t row_end(std::string_view text, std::size_t begin, const Row& line);

}  // namespace gridwave::text
