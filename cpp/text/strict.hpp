#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "grid/error.hpp"
#include "text/alphabet.hpp"
#include "text/common_cells.hpp"
#include "text/punctuation.hpp"

namespace gridwave::text {

// A case as it was read. Where the judge writes no rows, a few bytes can ask for millions of cells,
// so those are not made until the case is used.
struct Case {
  Grid grid;
  std::vector<Position> listed;

  Grid with_cells() &&;
};

std::vector<Grid> with_cells(std::vector<Case> cases);
std::vector<Case> as_cases(std::vector<Grid> grids);

// Reads a judge's own input, line by line as its schema lays it out, in one pass. Only the amount
// of white space is free.
class StrictReader {
 public:
  // An `Excerpt` may lack the count of cases or the terminator, and may pack its rows or space
  // them.
  enum class Mode : std::uint8_t { Exact, Excerpt };

  StrictReader(const Schema& schema, std::string_view text, Mode mode);

  // Whether an input begins here, going by its first few lines.
  bool sees_input();
  // The size of the case that follows, if its header gives rows first where the judge gives
  // columns.
  std::optional<Size> sees_swapped_case();
  // Whether the line ahead holds nothing but cells, packed or spaced.
  bool sees_row();
  // Reads one input, and stops after it. An error has no place: it is where the reader stopped.
  // The limits hold over all that one reader reads.
  Result<std::vector<Case>> read_input();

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
  // The error where the reader has stopped on a line that should hold only numbers. If the line is
  // words, and no such line with a typo, the error is `otherwise`, at `begin`.
  std::unexpected<Error> bad_numbers(std::size_t begin, Message otherwise);

  Result<std::vector<Case>> read_nested();
  Result<Case> read_case(std::size_t found, int count);
  Result<void> read_listed(Case& read, int count);
  Result<void> read_rows(Grid& grid);
  // Reads up to `most` cells into `cells_`, as the grid's next row, and gives their count.
  Result<int> read_row(Grid& grid, int most, std::string_view gap);
  // The error in the row that begins at `begin`, which does not end after `cols` cells.
  std::unexpected<Error> bad_row(std::size_t begin, int cols);

  const Schema& schema_;
  Alphabet alphabet_;
  CommonCells common_;
  // The rows of the case at hand. There is room for a cell for each byte of the text.
  std::unique_ptr<std::uint8_t[]> cells_;
  std::string_view text_;
  Mode mode_;
  int cases_in_all_ = 0;
  std::int64_t cells_in_all_ = 0;
};

// The cases, if the text is exactly one input of the judge's and nothing else.
std::optional<std::vector<Case>> read_exactly(const Schema& schema, std::string_view text);

}  // namespace gridwave::text
