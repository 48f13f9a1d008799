#include "text/tidy.hpp"

#include <algorithm>
#include <string_view>

#include "text/characters.hpp"

namespace gridwave::text {
namespace {

// The length of the comment at `at`, or 0.
std::size_t comment_at(std::string_view text, std::size_t at, bool drawn) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
  if (!is(peek(text, at - 1), kind::separator)) return 0;
  const bool words_follow =
      peek(rest, 1) == ' ' && is(peek(rest, 2), kind::letter) && is(peek(rest, 3), kind::letter);
  // #N/A and #DIV/0! are a spreadsheet's cells.
  const bool is_remark = drawn ? words_follow : peek(rest, 1) < 'A' || peek(rest, 1) > 'Z';
  const bool begins = rest.starts_with("//") || (rest[0] == '#' && is_remark);
  return begins ? line_end(rest, 0) : 0;
}

// The length of the decoration at `at`, or 0.
std::size_t decoration_at(std::string_view text, std::size_t at, bool in_brackets) {
  const bool after_digit = is(peek(text, at - 1), kind::digit);
  const char next = peek(text, at + 1);
  switch (text[at]) {
    // A minus sign stays, so that -1 is never read as 1.
    case '-':
      return after_digit || !is(next, kind::digit) ? 1 : 0;
      // Markdown escapes brackets, and a string escapes its quotes.
    case '\\': return is(next, kind::opener | kind::closer | kind::quote) ? 1 : 0;
    case '*': return next == '/' ? 2 : 0;
    case '.':
      if (!after_digit) return 0;
      if (next == '0' && is(peek(text, at + 2), kind::separator)) return 2;
      // NumPy prints [1. 0.], but outside brackets "1." numbers a list.
      return in_brackets && is(next, kind::separator) ? 1 : 0;
    default: return 0;
  }
}

}  // namespace

std::string tidy(std::string plain, bool drawn, Comments comments) {
  constexpr unsigned stops = kind::marker | kind::opener | kind::closer | kind::line_break;
  const std::string_view text = plain;
  bool in_brackets = false;
  // The first character on this line that is not a space.
  std::size_t margin = skip(text, 0, kind::space);
  for (std::size_t at = 0; (at = seek(text, at, stops)) < text.size(); ++at) {
    const char here = text[at];
    if (is(here, kind::opener | kind::closer)) in_brackets = here == '[';
    if (here == '\n' && at > margin) margin = skip(text, at, kind::space);
    if (!is(here, kind::marker)) continue;

    std::size_t length = comments == Comments::Drop ? comment_at(text, at, drawn) : 0;
    if (length == 0) length = decoration_at(text, at, in_brackets);
    const bool opens_comment =
        comments == Comments::Read && (here == '/' || (here == '#' && !drawn));
    if (length == 0 && at == margin && (here == '>' || here == '*' || opens_comment)) length = 1;
    blank(plain, at, at + length);
    if (at == margin) margin = skip(text, at, kind::space);

    // The backslash of a string's "\n" is left to end the row.
    const char next = peek(text, at + 1);
    if (here == '\\' && (next == 'n' || next == 'r')) plain[at + 1] = ' ';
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
