#include "text/paste/tidy.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "text/characters.hpp"

namespace gridwave::text {
namespace {

// Whether the line that begins at `at` is an answer: ">> 1", "-> 1" or "=> 1" under a row. One ">"
// before anything longer than a small number quotes it, and so does ">" on two lines together.
bool is_answer(std::string_view text, std::size_t at, const Alphabet& alphabet) {
  if (peek(text, text.find_first_not_of("-=", at)) != '>') return false;
  const std::size_t end = line_end(text, at);
  if (peek(text, skip(text, end, kind::space)) == '>') return false;
  const bool is_long = skip_back(text, end, kind::space) > skip(text, at + 1, kind::space) + 2;
  if (is_long && text[at] == '>' && text[at + 1] != '>') return false;
  const char last = peek(text, skip_back(text, at, kind::space) - 1);
  const bool after_cell =
      is(last, kind::digit | kind::drawing) || alphabet.tile_of(last) != Alphabet::unknown;
  return after_cell && seek(text, at, kind::opener | kind::line_break) == end;
}

// The length of ".0", or of NumPy's ".000e+00", at `at`; or 0.
std::size_t zero_fraction_at(std::string_view text, std::size_t at) {
  std::size_t end = std::min(text.find_first_not_of('0', at + 1), text.size());
  if (end == at + 1) return 0;
  if (text.substr(end).starts_with("e+00")) end += 4;
  return is(peek(text, end), kind::separator) ? end - at : 0;
}

// Whether the "-" at `at` draws a line or an arrow. What may be a minus sign, or a slip of the hand
// after a digit, stays: "- 1" and "1-" must never be read as 1.
bool is_dash(std::string_view text, std::size_t at, const Alphabet& alphabet) {
  const bool has_signs = is('-', alphabet.joining);
  const char next = peek(text, at + 1);
  if (is(peek(text, at - 1), kind::digit)) {
    return is(next, kind::digit) ? !has_signs : next == '-' || next == '>';
  }
  if (is(next, kind::digit)) return false;
  const char cell = peek(text, text.find_first_not_of(" \t", at + 1));
  return alphabet.tile_of(/*is_negative=*/true, cell) == Alphabet::unknown;
}

// Whether the mark that begins a line is a margin, as in a quotation. One that touches a digit may
// be a slip for another digit, unless a line beside it begins so too.
bool is_margin(std::string_view text, std::size_t at, char above) {
  if (!is(peek(text, at + 1), kind::digit) || above == text[at]) return true;
  const std::size_t below = skip(text, line_end(text, at), kind::space);
  return peek(text, below) == text[at] || (below == text.size() && above == '\n');
}

// The length of the decoration at `at`, or 0.
std::size_t decoration_at(std::string_view text, std::size_t at, bool in_brackets,
                          const Alphabet& alphabet) {
  const bool after_digit = is(peek(text, at - 1), kind::digit);
  const char next = peek(text, at + 1);
  switch (text[at]) {
    case '-': return !in_brackets && is_dash(text, at, alphabet) ? 1 : 0;
    // Markdown escapes brackets, and a string escapes its quotes.
    case '\\': return is(next, kind::opener | kind::closer | kind::quote) ? 1 : 0;
    case '*': return next == '/' ? 2 : 0;
    case '.':
      if (!after_digit || alphabet.drawn) return 0;
      if (next == '0') return zero_fraction_at(text, at);
      // NumPy prints [1. 0.], but outside brackets "1." numbers a list.
      return in_brackets && is(next, kind::separator) ? 1 : 0;
    default: return 0;
  }
}

// Whether a list of quoted rows has just closed, as in `solution(["S.", ".E"])  # 2`.
bool follows_strings(std::string_view text, std::size_t at) {
  const std::size_t end = text.find_last_not_of(" \t", at - 1) + 1;
  const std::size_t closers = skip_back(text, end, kind::closer);
  return at > 0 && closers < end && is(peek(text, closers - 1), kind::quote);
}

}  // namespace

std::size_t comment_at(std::string_view text, std::size_t at, bool drawn) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
  if (!is(peek(text, at - 1), kind::separator)) return 0;
  const bool words_follow =
      peek(rest, 1) == ' ' && is(peek(rest, 2), kind::letter) && is(peek(rest, 3), kind::letter);
  // #N/A and #DIV/0! are a spreadsheet's cells.
  const bool is_comment = drawn ? words_follow || follows_strings(text, at)
                                : peek(rest, 1) < 'A' || peek(rest, 1) > 'Z';
  const bool begins = rest.starts_with("//") || (rest[0] == '#' && is_comment);
  return begins ? line_end(rest, 0) : 0;
}

std::string tidy(std::string plain, const Alphabet& alphabet, Comments comments) {
  constexpr unsigned stops = kind::marker | kind::opener | kind::closer | kind::line_break;
  const std::string_view text = plain;
  const bool drawn = alphabet.drawn;
  bool in_brackets = false;
  // The marks of the margin on this line and the one above, such as the ">" of a quotation.
  char mark = '\n';
  char mark_above = '\n';
  // The first character on this line that is not a space.
  std::size_t margin = skip(text, 0, kind::space);
  for (std::size_t at = margin; (at = seek(text, at, stops)) < text.size(); ++at) {
    const char here = text[at];
    if (is(here, kind::opener | kind::closer)) in_brackets = here == '[';
    if (here == '\n' && at > margin) {
      margin = skip(text, at, kind::space);
      mark_above = std::exchange(mark, ' ');
      at = margin - 1;
    }
    if (!is(here, kind::marker)) continue;

    const bool drops = comments == Comments::Drop;
    std::size_t length = drops ? comment_at(text, at, drawn) : 0;
    if (drops && at == margin && mark != '>' && mark_above != '>' &&
        is_answer(text, at, alphabet)) {
      length = line_end(text, at) - at;
    }
    if (length == 0) length = decoration_at(text, at, in_brackets, alphabet);
    const bool opens_comment = !drops && (here == '/' || (here == '#' && !drawn));
    if (length == 0 && at == margin && (here == '>' || here == '*' || opens_comment) &&
        (is(mark, kind::marker) || is_margin(text, at, mark_above))) {
      length = 1;
      if (mark != '>') mark = here;
    }
    blank(plain, at, at + length);
    if (at == margin) margin = skip(text, at, kind::space);

    // The backslash of a string's "\n" is left to end the row.
    const char next = peek(text, at + 1);
    if (here == '\\' && (next == 'n' || next == 'r')) plain[at + 1] = ' ';
    // The slash of "n/a" ends no row.
    const bool in_word = is(peek(text, at - 1), kind::letter) && is(next, kind::letter);
    if (here == '/' && in_word && !drawn) plain[at] = '_';
    if (is(text[at], kind::drawing)) at = skip(text, at, kind::drawing) - 1;
  }
  return plain;
}

void blank(std::string& text, std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

}  // namespace gridwave::text
