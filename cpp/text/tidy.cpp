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
  const bool begins = rest.starts_with("//") || (rest[0] == '#' && (!drawn || words_follow));
  return begins ? line_end(rest, 0) : 0;
}

// The length of the decoration at `at`, or 0.
std::size_t decoration_at(std::string_view text, std::size_t at, bool in_brackets) {
  const bool after_digit = is(peek(text, at - 1), kind::digit);
  const char next = peek(text, at + 1);
  switch (text[at]) {
    // A minus sign stays, so that -1 is never read as 1.
    case '-': return after_digit || !is(next, kind::digit) ? 1 : 0;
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
  const std::string_view text = plain;
  char* const out = plain.data();
  bool in_brackets = false;
  bool in_margin = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char here = text[at];
    if (!is(here, kind::marker)) {
      if (is(here, kind::opener | kind::closer)) in_brackets = here == '[';
      in_margin = here == '\n' || (in_margin && is(here, kind::space));
      continue;
    }
    std::size_t length = 0;
    if (comments == Comments::Drop) {
      length = comment_at(text, at, drawn);
    } else if (here == '/' || (here == '#' && !drawn)) {
      length = in_margin ? 1 : 0;
    }
    if (length == 0) length = decoration_at(text, at, in_brackets);
    if (length == 0 && in_margin && (here == '>' || here == '*')) length = 1;
    if (length == 0) in_margin = false;
    std::replace_if(out + at, out + at + length, [](char old) { return old != '\n'; }, ' ');
    // The backslash of a string's "\n" is left to end the row.
    const char next = peek(text, at + 1);
    if (text[at] == '\\' && (next == 'n' || next == 'r')) out[at + 1] = ' ';
  }
  return plain;
}

}  // namespace gridwave::text
