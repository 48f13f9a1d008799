#include "text/row.hpp"

#include "text/characters.hpp"

namespace gridwave::text {

Row survey(const View& view, std::size_t begin, std::size_t end) {
  const std::string_view text = view.text.substr(begin, end - begin);
  Row row{.begin = begin, .end = end};
  char highest_digit = 0;
  unsigned before = kind::space;
  for (const char here : text) {
    const unsigned found = kind_of(here);
    if ((found & kind::separator) == 0) {
      ++row.width;
      if ((before & kind::separator) != 0) ++row.words;
      if ((found & kind::digit) != 0) {
        ++row.digits;
        if (here > highest_digit) highest_digit = here;
      }
      if ((found & kind::drawing) != 0) ++row.cells;
    }
    row.kinds |= before = found;
  }
  if (!view.drawn) row.cells = row.digits;
  const auto symbols = static_cast<int>(view.drawn ? 0 : view.format.symbols.size());
  row.other_digits = highest_digit >= '0' + symbols || row.has(kind::minus);

  if (!row.has(kind::letter)) return row;
  const std::string_view typos = view.format.has_ends ? "OolIAB" : "OolI";
  for (const char here : text) {
    if (!is(here, kind::letter) || (view.drawn && is(here, kind::drawing))) continue;
    ++(!view.drawn && typos.contains(here) ? row.typos : row.letters);
  }
  return row;
}

std::size_t row_end(std::string_view text, std::size_t begin, const Row& line) {
  const std::size_t end = line.end;
  if (!line.has(kind::slash | kind::closer | kind::quote | kind::semicolon)) return end;
  int cells = 0;
  int words = 0;
  for (std::size_t at = begin; at < end; ++at) {
    const char here = text[at];
    if (!is(here, kind::separator)) {
      if (cells++ == 0 || is(text[at - 1], kind::separator)) ++words;
    } else if (is(here, kind::slash | kind::closer)) {
      return at;
    } else if (is(here, kind::quote | kind::semicolon)) {
      if ((here == ';' ? words : cells) > 1) return at;
      cells = words = 0;
    }
  }
  return end;
}

}  // namespace gridwave::text
