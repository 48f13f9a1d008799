// The frame of an input: its cases and their headers. The cells are in strict_cells.cpp.
#include "text/strict.hpp"

#include <algorithm>
#include <utility>

#include "text/characters.hpp"

namespace gridwave::text {

StrictReader::StrictReader(const Schema& schema, std::string_view text, Mode mode)
    : schema_(schema),
      alphabet_(schema),
      common_(alphabet_),
      cells_(std::make_unique_for_overwrite<std::uint8_t[]>(text.size() + sizeof(Bytes))),
      text_(text),
      mode_(mode) {}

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
  if (counted || (!schema_.format.has_rows() && header->listed == 0)) return true;
  return width == (schema_.format.has_rows() ? header->grid.size.cols : 2);
}

bool StrictReader::sees_input() {
  const std::size_t begin = at;
  if (schema_.format.cases == Cases::Nested) {
    // With one character in each string, it is one grid, written cell by cell.
    const bool sees = take("[[\"") && peek(text_, at + 1) != '"';
    at = begin;
    return sees;
  }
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

std::unexpected<Error> StrictReader::bad_numbers(std::size_t begin, Message otherwise) {
  const std::size_t first = line_begin(text_, at);
  const std::string_view line = text_.substr(first, line_end(text_, at) - first);
  const auto marks =
      std::ranges::count_if(line, [](char here) { return !is(here, kind::digit | kind::space); });
  if (marks > 1 || skip(line, 0, kind::space) == line.size()) {
    at = begin;
    return fail(Code::Shape, std::move(otherwise));
  }
  if (marks == 1) {
    at = skip(text_, first, kind::digit | kind::space);
    return fail(Code::Symbol, message("notADigit", text_.substr(at, 1)));
  }
  if (peek(text_, at) == '\n') return fail(Code::Shape, message("numberMissing"));
  const std::string_view word = text_.substr(at, skip(text_, at, kind::digit) - at);
  return fail(Code::Shape,
              message(word.size() > 1 && word[0] == '0' ? "leadingZero" : "extraNumber"));
}

Result<Case> StrictReader::read_case(std::size_t found, int count) {
  const Format& format = schema_.format;
  const std::size_t begin = at;
  auto header = take_header();
  if (!header) return bad_numbers(begin, message("caseCount", count, found));
  const std::size_t body = std::exchange(at, begin);

  Case read{.grid = std::move(header->grid)};
  Grid& grid = read.grid;
  const Size size = grid.size;
  if (!schema_.holds(size)) return fail(Code::Limit, message("sideTooLong", schema_.longest_side));
  if (!format.header.empty() && size.count() == 0) return fail(Code::Empty, message("noCells"));
  if (grid.start && !(size.contains(*grid.start) && size.contains(*grid.goal))) {
    // The ends have a line each, under the size.
    for (int line = size.contains(*grid.start) ? 2 : 1; line > 0; --line) {
      at = skip(text_, line_end(text_, at), kind::space);
    }
    return fail(Code::Shape, message("offGrid", size.rows, size.cols));
  }
  if (cells_in_all_ + size.count() > limits::cells_in_all || cases_in_all_ == limits::cases) {
    return fail(Code::Limit, message("tooManyCases", limits::cases, limits::cells_in_all));
  }

  at = body;
  const auto cells = format.has_rows() ? read_rows(grid) : read_listed(read, header->listed);
  if (!cells) return std::unexpected(cells.error());
  cells_in_all_ += size.count();
  ++cases_in_all_;
  at = skip(text_, at, kind::space);
  if (format.has_budget && !grid.breaks) grid.breaks = take_count();
  return read;
}

Result<std::vector<Case>> StrictReader::read_nested() {
  if (!sees_input() || !take("[")) return fail(Code::Shape, message("badNesting"));
  std::vector<Case> cases;
  do {
    auto read = read_case(cases.size(), 0);
    if (!read) {
      // The usual errors of shape speak of a header, and a row that ends early has no bad symbol.
      const bool is_shape = read.error().code == Code::Shape || is(peek(text_, at), kind::quote);
      return is_shape && read.error().code != Code::Limit ? fail(Code::Shape, message("badNesting"))
                                                          : std::unexpected(read.error());
    }
    cases.push_back(std::move(*read));
  } while (take(","));
  if (!take("]")) return fail(Code::Shape, message("badNesting"));
  at = skip(text_, at, kind::space);
  return cases;
}

Result<std::vector<Case>> StrictReader::read_input() {
  const Cases frame = schema_.format.cases;
  const bool excerpt = mode_ == Mode::Excerpt;
  const std::size_t begin = at = skip(text_, at, kind::space);
  if (frame == Cases::Nested) return read_nested();
  std::optional<int> said;
  if (frame == Cases::Counted && !(excerpt && sees_case(false))) said = take_count();
  const int count = said.value_or(frame == Cases::Counted && !excerpt ? 0 : 1);

  std::vector<Case> cases;
  while (frame != Cases::Terminated || !take_terminator()) {
    const bool is_due = std::ssize(cases) < count || (frame == Cases::Terminated && !excerpt);
    if (!is_due && !(excerpt && frame != Cases::One && sees_case(false))) break;
    auto read = read_case(cases.size(), count);
    if (!read) return std::unexpected(read.error());
    cases.push_back(std::move(*read));
  }
  if (!said || *said == std::ssize(cases)) return cases;
  at = begin;
  return fail(Code::Shape, message("moreCases", *said, std::ssize(cases)));
}

Grid Case::with_cells() && {
  if (grid.cells.empty()) grid.cells = std::vector<std::uint8_t>(grid.size.count());
  for (const Position position : listed) grid[position] = 1;
  return std::move(grid);
}

[[gnu::cold]] std::vector<Grid> with_cells(std::vector<Case> cases) {
  std::vector<Grid> grids(cases.size());
  for (std::size_t at = 0; at < cases.size(); ++at) grids[at] = std::move(cases[at]).with_cells();
  return grids;
}

[[gnu::cold]] std::vector<Case> as_cases(std::vector<Grid> grids) {
  std::vector<Case> cases(grids.size());
  for (std::size_t at = 0; at < grids.size(); ++at) cases[at].grid = std::move(grids[at]);
  return cases;
}

std::optional<std::vector<Case>> read_exactly(const Schema& schema, std::string_view text) {
  StrictReader reader(schema, text, StrictReader::Mode::Exact);
  auto cases = reader.read_input();
  if (!cases || cases->empty() || reader.at < text.size()) return std::nullopt;
  const Grid& last = cases->back().grid;
  if (schema.format.has_budget && !last.breaks) return std::nullopt;
  if (repeats_a_tile(schema.tiles, last)) return std::nullopt;
  return std::move(*cases);
}

}  // namespace gridwave::text
