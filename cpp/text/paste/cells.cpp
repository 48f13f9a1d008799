// The strict half of the reader: once a block is chosen, every character in its rows must count.
#include <algorithm>
#include <bitset>

#include "text/characters.hpp"
#include "text/paste/block.hpp"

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
  const std::size_t end = view.text[at] == '-' ? skip(view.text, at + 1, kind::digit)
                                               : view.alphabet.token_end(view.text, at);
  return source.fail(view.alphabet.refusal(view.text.substr(at, end - at)), at);
}

// In brackets, one comma may follow the last cell, and none may precede the first.
std::size_t empty_edge(std::string_view text, const Row& row) {
  const std::size_t first = skip(text, row.begin, kind::space);
  if (text[first] == ',') return first;
  const std::size_t comma =
      skip(text, skip_back(text, row.end, kind::separator), kind::space | kind::quote);
  const std::size_t second = skip(text, comma + 1, kind::space);
  return text[comma] == ',' && text[second] == ',' ? second : row.end;
}

// The row is neither packed nor spaced. Among packed rows the fault is its gap; else its long word.
std::unexpected<Error> uneven_row(const Source& source, const View& view, const Row& row,
                                  bool among_packed) {
  const std::string_view text = view.text;
  for (std::size_t at = row.begin;; at = view.alphabet.token_end(text, at)) {
    at = skip(text, at, kind::separator);
    const std::size_t end = seek(text, at, kind::separator);
    if (among_packed) {
      return source.fail(Code::Symbol, message("splitRow", source.quote(end, end + 1)), end);
    }
    if (end == view.alphabet.token_end(text, at)) continue;
    return source.fail(Code::Symbol, message("notOneCell", source.quote(at, end)), at);
  }
}

// Going by another row, or else by this one.
bool are_packed(const Block& block, const Row& uneven) {
  const auto even = std::ranges::find_if(block.rows, &Row::is_even);
  if (even != block.rows.end()) return even->words == 1;
  return block.rows.size() == 1 && 4 * uneven.words < uneven.width;
}

// Which of the unique tiles have been read.
using Seen = std::bitset<256>;

// Appends the row's cells to the grid.
Result<void> read_row(const Source& source, const View& view, const Row& row, int index, Grid& grid,
                      Seen& seen) {
  const Alphabet& alphabet = view.alphabet;
  const std::size_t before = grid.cells.size();
  grid.cells.resize(before + row.width);
  std::uint8_t* const cells = &grid.cells[before];
  const std::string_view text = view.text;
  std::size_t at = skip(text, row.begin, kind::separator);
  char comma = 0;

  for (int col = 0; col < row.width; ++at) {
    const char here = text[at];
    if (is(here, kind::separator)) {
      if (here == comma) return source.fail(Code::Shape, message("emptyCell"), at);
      // A tab that follows a comma, or ends a line, is only spacing.
      if (is(here, kind::comma) && (here != '\t' || comma == 0)) comma = here;
      if (here == '\n' && comma == '\t') comma = 0;
      continue;
    }
    std::uint8_t tile = alphabet.tile_of(here);
    if (tile == Alphabet::unknown || is(here, alphabet.joining)) {
      const std::string_view token = text.substr(at, alphabet.token_end(text, at) - at);
      tile = alphabet.read(token, {.row = index, .col = col}, grid);
      if (tile == Alphabet::unknown) return bad_symbol(source, view, at);
      at += token.size() - 1;
    }
    if (view.schema.tiles[tile].unique) {
      if (seen[tile]) {
        return source.fail(Code::Ambiguous, message("secondTile", text.substr(at, 1)), at);
      }
      seen[tile] = true;
    }
    cells[col++] = tile;
    comma = 0;
  }
  return {};
}

}  // namespace

Result<Size> measure(const Source& source, const Schema& schema, const Block& block) {
  const std::vector<Row>& rows = block.rows;
  const auto start_of = [&](std::size_t at) { return skip(source.plain, at, kind::separator); };
  Size size{.rows = static_cast<int>(rows.size()), .cols = rows.empty() ? 0 : rows[0].width};
  // The odd one out may be the first row.
  const int usual = block.header ? block.header->size.cols : rows.size() > 2 ? rows[2].width : 0;
  const std::size_t model = rows.size() > 1 && size.cols != usual && rows[1].width == usual ? 1 : 0;
  for (int index = 0; index < size.rows; ++index) {
    const Row& row = rows[index];
    if (!schema.holds({.rows = index + 1, .cols = row.width})) {
      return too_large(source, schema.longest_side, row.begin);
    }
    if (row.width == rows[model].width) continue;
    return source.fail(Code::Shape,
                       message("raggedRow", index + 1, row.width, model + 1, rows[model].width),
                       start_of(row.begin));
  }
  if (!block.header || block.header->size == size) return size;

  const Size said = block.header->size;
  const bool swapped = said.rows == size.cols && said.cols == size.rows;
  const Message swap = schema.format.columns_first() ? message("columnsFirst", size.cols, size.rows)
                                                     : message("rowsFirst", size.rows, size.cols);
  return source.fail(Code::Shape,
                     swapped                  ? swap
                     : said.rows != size.rows ? message("headerRows", said.rows, size.rows)
                                              : message("headerCols", said.cols, size.cols),
                     start_of(block.begin));
}

Result<Grid> read_cells(const Source& source, const View& view, const Block& block) {
  const std::size_t first = skip(view.text, block.begin, kind::separator);
  const Schema& schema = view.schema;
  if (block.header && !schema.holds(block.header->size)) {
    return too_large(source, schema.longest_side, first);
  }
  if (block.header_in_doubt) return source.fail(Code::Ambiguous, message("headerOrRow"), first);
  if (block.stray) {
    const std::size_t at = *block.stray;
    const std::size_t bracket = view.text.find_last_of("[{()}]", at);
    const bool in_row =
        bracket > block.begin && bracket < at && is(view.text[bracket], kind::opener);
    if (in_row) return bad_symbol(source, view, at);
    return source.fail(Code::Symbol, message("notARow", source.quote(at, at + 1)), at);
  }

  // A wrong symbol often makes a row the wrong width too, so symbols are checked first.
  Grid grid;
  grid.cells.reserve(std::min<std::size_t>(block.end - block.begin, limits::cells));
  int index = 0;
  Seen seen;
  for (const Row& row : block.rows) {
    if (!schema.holds({.rows = index + 1, .cols = row.width})) {
      return too_large(source, schema.longest_side, row.begin);
    }
    const auto read = read_row(source, view, row, index++, grid, seen);
    if (!read) return std::unexpected(read.error());
    if (!row.is_even()) return uneven_row(source, view, row, are_packed(block, row));
    if (block.enclosed) {
      const std::size_t comma = empty_edge(view.text, row);
      if (comma < row.end) return source.fail(Code::Shape, message("emptyCell"), comma);
    } else if (empty_cells_before(view.text, row) != empty_cells_before(view.text, block.rows[0])) {
      return source.fail(Code::Shape, message("emptyCell"), row.begin);
    }
  }
  const auto size = measure(source, schema, block);
  if (!size) return std::unexpected(size.error());
  grid.size = *size;
  return grid;
}

}  // namespace gridwave::text
