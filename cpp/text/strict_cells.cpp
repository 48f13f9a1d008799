// The body of one case: its rows, or its list of cells.
#include <algorithm>
#include <utility>

#include "text/characters.hpp"
#include "text/strict.hpp"

namespace gridwave::text {

// White space between marks is free, but a gap of one space must be there.
bool StrictReader::take(std::string_view punctuation) {
  const std::size_t begin = at;
  if (punctuation == " ") {
    skip_spaces();
    return at > begin;
  }
  for (const char mark : punctuation) {
    at = skip(text_, at, kind::space);
    if (is(mark, kind::space)) continue;
    if (peek(text_, at++) == mark) continue;
    at = begin;
    return false;
  }
  return true;
}

std::pair<int, bool> StrictReader::measure_line() const {
  const std::string_view line = text_.substr(0, line_end(text_, at));
  int words = 0;
  int characters = 0;
  for (std::size_t from = at; (from = skip(line, from, kind::space)) < line.size(); ++words) {
    const std::size_t end = seek(line, from, kind::space);
    characters += static_cast<int>(end - from);
    from = end;
  }
  return {words > 1 ? words : characters, words > 1};
}

bool StrictReader::sees_row() {
  const std::size_t begin = at;
  const auto [width, spaced] = measure_line();
  Grid scratch;
  const bool whole = width > 0 && read_row(scratch, width, spaced ? " " : "") && take_line_end();
  at = begin;
  return whole;
}

Result<void> StrictReader::read_listed(Case& read, int count) {
  const Size size = read.grid.size;
  for (int found = 0; found < count; ++found) {
    const std::size_t begin = at;
    const auto position = take_position();
    if (!position || !take_line_end()) {
      const std::size_t stop = std::exchange(at, begin);
      // The list is short if the next case begins here.
      if (sees_case(false)) return fail(Code::Shape, message("listCount", count, found));
      at = stop;
      return bad_numbers(begin, message("listCount", count, found));
    }
    if (!size.contains(*position)) {
      at = begin;
      const bool swapped = size.contains({.row = position->col, .col = position->row});
      return fail(Code::Shape,
                  message(swapped ? "offGridUnlessSwapped" : "offGrid", size.rows, size.cols));
    }
    read.listed.push_back(*position);
  }
  return {};
}

Result<int> StrictReader::read_row(Grid& grid, int most, std::string_view gap) {
  const int row = grid.size.rows;
  std::uint8_t* const first = &cells_[grid.size.count()];
  std::uint8_t* cell = first;
  common_.set_gap(gap);
  while (true) {
    common_.read(alphabet_, text_, at, cell, first + most);
    if (!gap.empty()) skip_spaces();
    if (cell == first + most || is(peek(text_, at), kind::separator)) break;

    const std::size_t end = gap.empty() ? at + 1 : seek(text_, at, kind::separator);
    const std::string_view token = text_.substr(at, end - at);
    *cell = token.size() == 1 ? alphabet_.tile_of(token[0]) : Alphabet::unknown;
    if (*cell == Alphabet::unknown) {
      *cell = alphabet_.read(token, {.row = row, .col = static_cast<int>(cell - first)}, grid);
    }
    if (*cell++ == Alphabet::unknown) {
      const std::string_view fault = alphabet_.fault_in(token);
      at += fault.data() - token.data();
      return std::unexpected(alphabet_.refusal(fault));
    }
    at = end;
    if (!take(gap)) break;
  }
  return static_cast<int>(cell - first);
}

std::unexpected<Error> StrictReader::bad_row(std::size_t begin, int cols) {
  if (const char mark = peek(text_, at);
      mark != '\n' && alphabet_.tile_of(mark) == Alphabet::unknown) {
    return std::unexpected(alphabet_.refusal(text_.substr(at, 1)));
  }
  at = begin;
  return fail(Code::Shape, message("headerCols", cols, measure_line().first));
}

Result<void> StrictReader::read_rows(Grid& grid) {
  const Punctuation marks = punctuation_of(schema_.format.layout);
  const bool on_lines = marks.before_grid.empty();
  Size& size = grid.size;
  // With no header, the first row gives the width, and the last the height.
  const int said_rows = std::exchange(size.rows, 0);
  const auto too_few = [&] {
    return fail(Code::Shape, message("headerRows", said_rows, size.rows));
  };
  if (!take(marks.before_grid)) return too_few();
  const bool is_airy = marks.between_cells == "," && text_.substr(at, 12).contains(", ");
  const std::string_view usual_gap = is_airy ? ", " : marks.between_cells;

  for (bool more = true; more;) {
    const std::size_t begin = at;
    std::string_view gap = usual_gap;
    if (mode_ == Mode::Excerpt && !gap.empty() && !measure_line().second) gap = "";
    if (at == text_.size() || !take(marks.before_row)) return too_few();
    const int most = size.cols > 0 ? size.cols : schema_.longest_side;
    const auto width = read_row(grid, most, gap);
    if (!width) return std::unexpected(width.error());
    if (size.cols == 0) size.cols = *width;

    skip_spaces();
    const std::size_t end = at;
    if (*width == 0 || *width != size.cols ||
        !(on_lines ? take_line_end() : take(marks.after_row))) {
      return bad_row(begin, size.cols);
    }
    ++size.rows;
    if (!schema_.holds(size))
      return fail(Code::Limit, message("sideTooLong", schema_.longest_side));
    // Where only a line break parts the rows, a blank line ends the grid.
    more = said_rows > 0 ? size.rows < said_rows
           : on_lines    ? at < text_.size() && line_end(text_, end + 1) > at
                         : take(marks.between_rows);
  }
  if (!take(marks.after_grid)) return too_few();
  grid.cells = std::vector(cells_.get(), cells_.get() + size.count());
  return {};
}

}  // namespace gridwave::text
