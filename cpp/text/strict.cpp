// The frame of an input: its cases and their headers. The cells are in strict_cells.cpp.
#include "text/strict.hpp"

#include <utility>

#include "text/characters.hpp"

namespace gridwave::text {

void StrictReader::skip_spaces() {
  while (at < text_.size() && text_[at] != '\n' && is(text_[at], kind::space)) ++at;
}

// Blank lines go with it.
bool StrictReader::take_line_end() {
  skip_spaces();
  if (peek(text_, at) != '\n') return false;
  at = skip(text_, at, kind::space);
  return true;
}

// Digits with a zero in front are a row, and no number.
std::optional<int> StrictReader::take_number() {
  skip_spaces();
  const std::size_t end = skip(text_, at, kind::digit);
  if (end == at || (text_[at] == '0' && end > at + 1)) return std::nullopt;
  return number_at(text_, std::exchange(at, end));
}

std::optional<Position> StrictReader::take_position() {
  const auto first = take_number();
  const auto second = take_number();
  if (!first || !second) return std::nullopt;
  if (schema_.format.columns_first()) return Position{.row = *second, .col = *first};
  return Position{.row = *first, .col = *second};
}

// A number alone on its line. Without one, the reader stays where it is.
std::optional<int> StrictReader::take_count() {
  const std::size_t begin = at;
  const auto count = take_number();
  if (count && take_line_end()) return count;
  at = begin;
  return std::nullopt;
}

std::optional<StrictReader::Header> StrictReader::take_header() {
  Header header;
  Grid& grid = header.grid;
  for (const char field : schema_.format.header) {
    if (field == ' ') continue;
    if (field == '\n') {
      if (!take_line_end()) return std::nullopt;
    } else if (field == 'A' || field == 'B') {
      const auto position = take_position();
      if (!position) return std::nullopt;
      (field == 'A' ? grid.start : grid.goal) = position;
    } else {
      const auto number = take_number();
      if (!number) return std::nullopt;
      if (field == 'R' || field == 'N') grid.size.rows = *number;
      if (field == 'C' || field == 'N') grid.size.cols = *number;
      if (field == 'K') grid.breaks = number;
      if (field == 'L') header.listed = *number;
    }
  }
  if (!schema_.format.header.empty() && !take_line_end()) return std::nullopt;
  return header;
}

bool StrictReader::take_terminator() {
  const std::size_t begin = at;
  const auto header = take_header();
  if (header && header->grid.size == Size{}) return true;
  at = begin;
  return false;
}

// Unless a count vouches for it, a header must agree with the line below: rows look like headers.
bool StrictReader::sees_case(bool counted) {
  const std::size_t begin = at;
  const auto header = take_header();
  const int width = measure_line().first;
  at = begin;
  if (!header || header->grid.size.rows == 0) return false;
  if (counted || schema_.format.layout == Layout::Blank) return true;
  return width == (schema_.format.has_rows() ? header->grid.size.cols : 2);
}

bool StrictReader::sees_input() {
  const std::size_t begin = at;
  const bool counted = schema_.format.cases == Cases::Counted && take_count() && sees_case(true);
  at = begin;
  return counted || sees_case(false);
}

std::optional<Size> StrictReader::sees_swapped_case() {
  const Format& format = schema_.format;
  if (format.cases == Cases::One || !format.has_rows() || !format.columns_first()) return {};
  const std::size_t begin = at;
  const auto header = take_header();
  const Size said = header ? header->grid.size : Size{};
  int rows = 0;
  for (; rows < said.cols && at < text_.size() && measure_line().first == said.rows; ++rows) {
    at = skip(text_, line_end(text_, at), kind::space);
  }
  at = begin;
  if (rows == 0 || rows < said.cols) return {};
  return Size{.rows = said.cols, .cols = said.rows};
}

Result<Grid> StrictReader::read_case(Header header) {
  Grid& grid = header.grid;
  const Format& format = schema_.format;
  const auto read = format.has_rows() ? read_rows(grid) : read_listed(grid, header.listed);
  if (!read) return std::unexpected(read.error());
  at = skip(text_, at, kind::space);
  if (format.has_budget && !grid.breaks) grid.breaks = take_count();
  return std::move(grid);
}

Result<std::vector<Grid>> StrictReader::read_input() {
  const Format& format = schema_.format;
  const bool excerpt = mode_ == Mode::Excerpt;
  at = skip(text_, at, kind::space);
  int count = 1;
  if (format.cases == Cases::Counted && !(excerpt && sees_case(false))) {
    count = take_count().value_or(0);
  }

  std::vector<Grid> cases;
  std::int64_t cells = 0;
  while (format.cases == Cases::Terminated ? !take_terminator() : std::ssize(cases) < count) {
    if (format.cases == Cases::Terminated && excerpt && !sees_case(false)) break;
    const std::size_t begin = at;
    auto header = take_header();
    const std::size_t body = std::exchange(at, begin);
    if (!header) return fail(Code::Shape, message("caseCount", count, std::ssize(cases)));

    const Grid& said = header->grid;
    const Size size = said.size;
    if (!schema_.holds(size))
      return fail(Code::Limit, message("sideTooLong", schema_.longest_side));
    if (!format.header.empty() && size.count() == 0) return fail(Code::Empty, message("noCells"));
    if (said.start && !(size.contains(*said.start) && size.contains(*said.goal))) {
      return fail(Code::Shape, message("offGrid", size.rows, size.cols));
    }
    cells += size.count();
    if (cells > limits::cells_in_all || std::ssize(cases) == limits::cases) {
      return fail(Code::Limit, message("tooManyCases", limits::cases, limits::cells_in_all));
    }

    at = body;
    auto grid = read_case(std::move(*header));
    if (!grid) return std::unexpected(grid.error());
    cases.push_back(std::move(*grid));
  }
  return cases;
}

std::optional<std::vector<Grid>> read_exactly(const Schema& schema, std::string_view text) {
  StrictReader reader(schema, text, StrictReader::Mode::Exact);
  auto cases = reader.read_input();
  if (!cases || cases->empty() || reader.at < text.size()) return std::nullopt;
  if (schema.format.has_budget && !cases->back().breaks) return std::nullopt;
  return std::move(*cases);
}

}  // namespace gridwave::text
