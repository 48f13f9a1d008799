#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "grid/error.hpp"
#include "text/alphabet.hpp"
#include "text/punctuation.hpp"

namespace gridwave::text {

// Reads a judge's own input, line by line as its schema lays it out, in one pass. Only the amount
// of white space is free.
class StrictReader {
 public:
  // An `Excerpt` may lack the count of cases or the terminator, and may pack its rows or space
  // them.
  enum class Mode : std::uint8_t { Exact, Excerpt };

  StrictReader(const Schema& schema, std::string_view text, Mode mode)
      : schema_(schema), alphabet_(schema), text_(text), mode_(mode) {}

  // Whether an input begins here, going by its first few lines.
  bool sees_input();
  // The size of the case that follows, if its header gives rows first where the judge gives
  // columns.
  std::optional<Size> sees_swapped_case();
  // Reads one input, and stops after it. An error has no place: it is where the reader stopped.
  Result<std::vector<Grid>> read_input();

  std::size_t at = 0;

 private:
  struct Header {
    Grid grid;
    int listed = 0;
  };

  // These move past what they name, and say whether it was there.
  bool take(std::string_view punctuation);
  bool take_line_end();
  std::optional<int> take_number();
  std::optional<Position> take_position();
  std::optional<int> take_count();
  std::optional<Header> take_header();
  bool take_terminator();

  void skip_spaces();
  // The cells on the line ahead, and whether there are spaces between them.
  std::pair<int, bool> measure_line() const;
  bool sees_case(bool counted);

  Result<Grid> read_case(Header header);
  Result<void> read_listed(Grid& grid, int count);
  Result<void> read_rows(Grid& grid);
  // Reads up to `most` cells as the grid's next row, and gives their count.
  Result<int> read_row(Grid& grid, int row, int most, std::string_view gap);

  const Schema& schema_;
  Alphabet alphabet_;
  std::string_view text_;
  Mode mode_;
};

// The cases, if the text is exactly one input of the judge's and nothing else.
std::optional<std::vector<Grid>> read_exactly(const Schema& schema, std::string_view text);

}  // namespace gridwave::text
