// The strict half of the reader: once a block is chosen, every character in its rows must count.
#include <algorithm>

#include "text/block.hpp"
#include "text/characters.hpp"

namespace gridwave::text {
namespace {

// A spreadsheet leaves no trace of an empty first cell but the separator after it.
std::ptrdiff_t empty_cells_before(std::string_view text, const Row& row) {
  const std::size_t first = skip(text, row.begin, kind::separator);
  const std::size_t margin = std::max(row.begin, skip_back(text, first, kind::space | kind::comma));
  const char next = peek(text, first + 1);
  if (row.width > 1 && !is(next, kind::comma)) return 0;
  if (row.width == 1) {
    return std::count_if(&text[margin], &text[first],
                         [](char old) { return is(old, kind::comma); });
  }
  return std::count(&text[margin], &text[first], next);
}

std::unexpected<Error> bad_symbol(const Source& source, const View& view, std::size_t at) {
  const std::string_view symbols = view.drawn                    ? ".#"
                                   : view.format.symbols == ".#" ? "01"
                                                                 : view.format.symbols;
  const std::size_t end = view.text[at] == '-' ? skip(view.text, at + 1, kind::digit) : at + 1;
  return source.fail(Code::Symbol, remark("badSymbol", source.quote(at, end), symbols), at);
}

// Appends the row's cells to the puzzle.
Result<void> read_row(const Source& source, const View& view, const Row& row, int index,
                      Puzzle& puzzle) {
  const Format& format = view.format;
  const std::size_t before = puzzle.grid.cells.size();
  puzzle.grid.cells.resize(before + row.width);
  std::uint8_t* const cells = &puzzle.grid.cells[before];
  const std::string_view text = view.text;
  const auto digits = static_cast<unsigned>(view.drawn ? 0 : format.symbols.size());
  std::size_t at = skip(text, row.begin, kind::separator);
  char comma = 0;

  for (int col = 0; col < row.width; ++at) {
    const char here = text[at];
    if (static_cast<unsigned>(here - '0') < digits) {
      cells[col] = here - '0';
    } else if (is(here, kind::separator)) {
      if (here == comma) return source.fail(Code::Shape, remark("emptyCell"), at);
      // A tab that follows a comma, or ends a line, is only spacing.
      if (is(here, kind::comma) && (here != '\t' || comma == 0)) comma = here;
      if (here == '\n' && comma == '\t') comma = 0;
      continue;
    } else if (view.drawn && (kind_of(here) & (kind::drawing | kind::letter)) == kind::drawing) {
      cells[col] = here == '.' ? format.open : 1 - format.open;
    } else if (format.has_ends && (here == 'A' || here == 'B')) {
      std::optional<Position>& end = here == 'A' ? puzzle.start : puzzle.goal;
      if (end) return source.fail(Code::Ambiguous, remark("secondEnd", text.substr(at, 1)), at);
      end = Position{.row = index, .col = col};
      cells[col] = format.open;
    } else {
      return bad_symbol(source, view, at);
    }
    ++col;
    comma = 0;
  }
  if (row.is_even()) return {};

  at = row.begin;
  while (is(text[at], kind::separator) || is(text[at + 1], kind::separator)) ++at;
  const std::size_t end = skip(text, at, kind::digit | kind::drawing);
  return source.fail(Code::Symbol, remark("notOneCell", source.quote(at, end)), at);
}

}  // namespace

Result<Size> measure(const Source& source, const Block& block) {
  const std::vector<Row>& rows = block.rows;
  const auto start_of = [&](std::size_t at) { return skip(source.plain, at, kind::separator); };
  Size size{.rows = static_cast<int>(rows.size()), .cols = rows.empty() ? 0 : rows[0].width};
  // The odd one out may be the first row.
  const std::size_t model =
      rows.size() > 2 && rows[1].width == rows[2].width && rows[1].width != size.cols ? 1 : 0;
  for (int index = 0; index < size.rows; ++index) {
    const Row& row = rows[index];
    if (row.width > limits::side || index == limits::side) return too_large(source, row.begin);
    if (row.width == rows[model].width) continue;
    return source.fail(Code::Shape,
                       remark("raggedRow", index + 1, row.width, model + 1, rows[model].width),
                       start_of(row.begin));
  }
  if (!block.header || block.header->size == size) return size;

  const Size said = block.header->size;
  const bool swapped = said.rows == size.cols && said.cols == size.rows;
  return source.fail(Code::Shape,
                     swapped                  ? remark("swappedHeader", said.rows, said.cols)
                     : said.rows != size.rows ? remark("headerRows", said.rows, size.rows)
                                              : remark("headerCols", said.cols, size.cols),
                     start_of(block.begin));
}

Result<Puzzle> read_cells(const Source& source, const View& view, const Block& block) {
  const std::size_t first = skip(view.text, block.begin, kind::separator);
  if (block.header && std::max(block.header->size.rows, block.header->size.cols) > limits::side) {
    return too_large(source, first);
  }
  if (block.header_in_doubt) return source.fail(Code::Ambiguous, remark("headerOrRow"), first);
  if (block.stray) {
    const std::size_t at = *block.stray;
    return source.fail(Code::Symbol, remark("notARow", source.quote(at, at + 1)), at);
  }

  // A wrong symbol often makes a row the wrong width too, so symbols are checked first.
  Puzzle puzzle;
  int index = 0;
  for (const Row& row : block.rows) {
    if (row.width > limits::side) return too_large(source, row.begin);
    if (index == 0) puzzle.grid.cells.reserve(block.rows.size() * row.width);
    const auto read = read_row(source, view, row, index++, puzzle);
    if (!read) return std::unexpected(read.error());
    if (!block.enclosed &&
        empty_cells_before(view.text, row) != empty_cells_before(view.text, block.rows[0])) {
      return source.fail(Code::Shape, remark("emptyCell"), row.begin);
    }
  }
  const auto size = measure(source, block);
  if (!size) return std::unexpected(size.error());
  puzzle.grid.size = *size;
  return puzzle;
}

}  // namespace gridwave::text
