#include "text/paste/doubts.hpp"

#include "text/characters.hpp"

namespace gridwave::text {
namespace {

// Whether a line of skipped text may be a row after all: it has a row's shape and some cells, or
// beside its words it has as many cells in a run as the grid is wide.
bool may_be_row(const View& view, const Row& line, const Row& model) {
  const std::string_view text = view.text.substr(0, line.end);
  const std::size_t first = skip(text, line.begin, kind::separator);
  const bool is_title = skip(text, first, kind::letter) > first + 1 && !view.is_cell(text[first]);
  if (line.has_shape_of(model) && line.cells > 0 && !line.other_digits && !is_title) return true;
  // A spreadsheet's row, with NaN or #N/A for a few of its cells.
  const bool is_table = model.words > 1 && model.has(kind::comma) && line.has(kind::comma);
  if (is_table && line.words >= model.words && 2 * line.cells >= model.width &&
      (line.cells < model.width || !is(text[first], kind::letter))) {
    return true;
  }

  for (std::size_t at = first; at < line.end; ++at) {
    if (!view.is_cell(text[at])) continue;
    const std::size_t begin = at;
    while (at < line.end && (view.is_cell(text[at]) ||
                             is(text[at], kind::space | kind::comma | view.alphabet.joining)))
      ++at;
    const Row run = survey(view, begin, at);
    // One or two digits after a word are its value, and letters in a word are no cells.
    const bool is_value = run.width <= 2 && begin != first;
    const bool in_word = is(text[begin], kind::letter) &&
                         (is(peek(text, begin - 1), kind::letter) ||
                          (is(text[at - 1], kind::letter) && is(peek(text, at), kind::letter)));
    if (run.width == model.width && !run.other_digits && !is_value && !in_word) return true;
  }
  return false;
}

// Blames the first of the line's words that is no cell, if the line has a word for each of a row's.
std::unexpected<Error> lost_row(const Source& source, const View& view, const Row& line,
                                const Row& model) {
  const std::size_t first = skip(view.text, line.begin, kind::space);
  const std::size_t fault = view.skip_cells(first, kind::separator);
  if (fault >= line.end || (model.words == 1 && line.words > 1)) {
    return source.fail(Code::Ambiguous, message("lostRow"), first);
  }
  const std::size_t end = seek(view.text, fault, kind::space | kind::comma);
  const std::size_t begin = model.words == 1 ? first : fault;
  return source.fail(Code::Ambiguous, message("lostRow", source.quote(begin, end)), begin);
}

// With no header or brackets to bound a grid, such a row would be skipped, and the answer wrong.
Result<void> check_lost_rows(const Source& source, const View& view, const Block& block) {
  const Row& model = block.rows[0];
  const View untidied{.text = source.plain, .schema = view.schema, .alphabet = view.alphabet};
  for (std::size_t at = 0, end = 0; at < view.text.size(); at = end + 1) {
    // A text may have millions of empty lines.
    while (at < view.text.size() && view.text[at] == '\n') ++at;
    if (at >= block.begin && at <= block.end) at = block.end;
    end = line_end(view.text, at);
    const bool reaches_grid = at < block.begin && end >= block.begin;
    const Row line = survey(view, at, reaches_grid ? block.begin : end);
    if (may_be_row(view, line, model)) return lost_row(source, view, line, model);
    // In a row's very shape, "#000" may be a row with a wrong cell, and no comment.
    if (line.width == 0 && untidied.text.substr(at, line.end - at).contains('#')) {
      const Row comment = survey(untidied, at, line.end);
      if (comment.has_shape_of(model) && comment.letters == 0 && comment.cells > 0)
        return lost_row(source, untidied, comment, model);
    }
    if (reaches_grid) end = block.end - 1;
  }
  return {};
}

// Whether the lines after `end` have this size, whatever their symbols.
bool is_followed_by(std::string_view text, std::size_t end, Size size) {
  for (int row = 0; row < size.rows; ++row) {
    const std::size_t begin = skip(text, line_end(text, end) + 1, kind::space);
    if (begin >= text.size()) return false;
    end = line_end(text, begin);
    if (skip_back(text, end, kind::space) != begin + size.cols) return false;
  }
  return true;
}

}  // namespace

Result<void> check_doubts(const Source& source, const View& view, const Block& block) {
  if (block.enclosed || block.rows.empty()) return {};
  if (block.header) {
    const bool lacks_rows = std::ssize(block.rows) < block.header->size.rows;
    return lacks_rows && block.rows[0].has(kind::comma) ? check_lost_rows(source, view, block)
                                                        : Result<void>{};
  }

  const Row& first = block.rows[0];
  const std::size_t cell = skip(view.text, first.begin, kind::separator);
  // Where any number is a cell, the header of another problem's input would do as a grid.
  const auto header = block.rows.size() == 1 ? as_header(view, first) : std::nullopt;
  if (header && header->size.cols > 1 && is_followed_by(source.plain, first.end, header->size)) {
    return source.fail(Code::Shape, message("headerRows", header->size.rows, 0), cell);
  }
  const std::size_t margin = skip_back(view.text, cell, kind::space | kind::quote);
  if (is(peek(view.text, margin - 1), kind::opener)) {
    if (seek(view.text, block.end, kind::closer) == view.text.size()) {
      return source.fail(Code::Shape, message("neverClosed"), block.end);
    }
    if (block.rows.size() == 1 && first.words > 1) {
      return source.fail(Code::Ambiguous, message("flatList"), margin - 1);
    }
  }
  return check_lost_rows(source, view, block);
}

}  // namespace gridwave::text
