#include "text/paste/around.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/paste/tidy.hpp"

namespace gridwave::text {
namespace {

// Not 1.5, 1,000, 1e3, 10**3, 1O or 1-, whose first digits would be the wrong number.
bool is_whole_number(std::string_view text, std::size_t at) {
  const std::size_t end = skip(text, at, kind::digit);
  const bool goes_on = is(peek(text, end + 1), kind::digit) || peek(text, end + 1) == '*';
  const char next = peek(text, end);
  if (next == '-' ? peek(text, end + 1) != '>' : is(next, kind::letter) && next != foreign_letter) {
    return false;
  }
  return end > at && !(goes_on && std::string_view(".,*^").contains(next));
}

// The grid's own declaration, `int grid[2][2] =` or `"grid":`, is part of how it is written.
std::size_t declaration_begin(std::string_view text, const Block& block) {
  const std::size_t before = skip_back(text, block.begin, kind::space | kind::opener | kind::quote);
  const std::size_t end = peek(text, before - 1) == '=' ? before : block.begin;
  const std::size_t line = line_begin(text, end);
  const bool declares = text.substr(line, end - line).find_first_of("=:") != std::string::npos;
  return declares ? line : block.begin;
}

}  // namespace

Result<std::optional<int>> take_named_budget(Source& source) {
  const std::string_view text = source.plain;
  std::optional<int> budget;
  for (std::size_t at = 0; (at = seek(text, at, kind::letter)) < text.size(); ++at) {
    if (text[at] != 'k' && text[at] != 'K') continue;
    if (is(peek(text, at - 1), kind::letter | kind::digit)) continue;
    std::size_t value = skip(text, at + 1, kind::quote | kind::space);
    if (peek(text, value) != '=' && peek(text, value) != ':') continue;
    if (text.substr(value, 2) == ":=") ++value;
    value = skip(text, value + 1, kind::quote | kind::space);
    if (!is(peek(text, value), kind::digit) && peek(text, value) != '-') continue;
    if (!is_whole_number(text, value))
      return source.fail(Code::Option, message("badBudget"), value);

    const int number = number_at(text, value);
    if (budget && *budget != number) {
      return source.fail(Code::Ambiguous, message("twoBudgets", *budget, number), value);
    }
    budget = number;
    for (const std::string_view type : {"int ", "let ", "const "}) {
      if (text.substr(0, at).ends_with(type)) at -= type.size();
    }
    blank(source.plain, at, skip(text, value, kind::digit));
  }
  return budget;
}

std::optional<int> take_number_after(Source& source, const Choice& choice) {
  const std::size_t at = skip(choice.text, choice.block.end, kind::separator);
  if (!is_whole_number(choice.text, at)) return std::nullopt;
  const std::size_t end = skip(choice.text, at, kind::digit);
  // "2 ways" and "2." begin a sentence.
  const std::string_view line = std::string_view(choice.text).substr(0, line_end(choice.text, end));
  const std::size_t next = skip(line, end, kind::space);
  if (next < line.size() && !is(line[next], kind::digit | kind::separator)) return std::nullopt;
  blank(source.plain, at, end);
  return number_at(choice.text, at);
}

std::optional<Message> note_skipped(const Source& source, const Choice& choice) {
  const std::string_view text = source.plain;
  const std::size_t begin = declaration_begin(text, choice.block);
  std::size_t first = 0;
  std::size_t first_end = 0;
  std::size_t counted = 0;
  int lines = 0;
  const bool had_comments = text != choice.text;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == choice.block.begin && !had_comments) at = choice.block.end;
    if (at == text.size()) break;
    const bool inside = at >= begin && at < choice.block.end;
    // Inside the grid, only comments were skipped, and `tidy` has blanked those.
    if (inside && text[at] == choice.text[at]) continue;
    const char before = peek(text, at - 1);
    if (before == '\\') continue;
    if (inside && text[at] == '.') {
      at = seek(text, at, kind::separator & ~kind::joiner) - 1;
      continue;
    }
    if (!is(text[at], kind::letter | kind::digit) && text[at] != '.' &&
        !(choice.alphabet.drawn && text[at] == '#')) {
      continue;
    }
    const std::size_t end = at < begin ? std::min(line_end(text, at), begin) : line_end(text, at);
    if (lines == 0) {
      first = before == '-' ? at - 1 : at;
      first_end = skip_back(text, end, kind::space);
    }
    if (at >= counted) ++lines;
    counted = line_end(text, at);
    at = end;
  }
  if (lines == 0) return std::nullopt;
  return message("skipped", source.quote(first, first_end), source.place(first).line, lines - 1);
}

std::optional<Message> note_size(const View& view, const Block& block, Size size) {
  if (block.header || block.enclosed) return std::nullopt;
  const std::string_view text = view.text;
  const Row line = survey(view, block.begin, std::min(line_end(text, block.begin), block.end));
  const bool only_numbers = (line.kinds & ~(kind::digit | kind::space | kind::line_break)) == 0;
  const auto header = only_numbers ? as_header(view, line) : std::nullopt;
  const bool could_be_size =
      header && view.schema.holds(header->size) &&
      (line.words == 2 || (view.schema.format.is_square() && header->size.rows < size.rows));
  if (could_be_size) return message("noHeader", size.rows, size.cols);

  if (std::ranges::any_of(block.rows, &Row::after_empty_row)) {
    return message("emptyRow", size.rows, size.cols);
  }
  const Row& row = block.rows[0];
  const bool has_empty_end = text[skip(text, row.begin, kind::space)] == ',' ||
                             text[skip_back(text, row.end, kind::space) - 1] == ',';
  const bool is_table = size.rows > 1 && row.words > 1 && !row.has(kind::opener | kind::quote);
  if (has_empty_end && is_table) return message("emptyEnds", size.rows, size.cols);
  return std::nullopt;
}

}  // namespace gridwave::text
