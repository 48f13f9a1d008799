#include "text/paste/row.hpp"

#include "text/characters.hpp"

namespace gridwave::text {

std::size_t View::skip_cells(std::size_t at, unsigned between) const {
  while (at < text.size() && (is_cell(text[at]) || is(text[at], between | alphabet.joining))) ++at;
  return at;
}

Row survey(const View& view, std::size_t begin, std::size_t end) {
  const std::string_view text = view.text.substr(begin, end - begin);
  const Alphabet& alphabet = view.alphabet;
  const unsigned joining = alphabet.joining;
  const std::string_view typos = alphabet.drawn ? "" : alphabet.marks_ends ? "OolIAB" : "OolI";
  Row row{.begin = begin, .end = end};
  // What is counted for nearly every character stays out of memory.
  int width = 0;
  int words = 0;
  int digits = 0;
  int others = 0;
  unsigned all_kinds = 0;
  unsigned before = kind::space;
  for (const char here : text) {
    const unsigned found = kind_of(here);
    if (((found & kind::separator) | (before & joining)) == 0) {
      ++width;
      words += (before & kind::separator) != 0;
      digits += (found & kind::digit) != 0;
      if (alphabet.tile_of(here) == Alphabet::unknown && (found & joining) == 0) {
        others += !view.is_cell(here);
        row.other_digits |= is(here, kind::digit | kind::minus);
        if (is(here, kind::letter) && !view.is_cell(here))
          ++(typos.contains(here) ? row.typos : row.letters);
      }
    }
    all_kinds |= before = found;
  }
  row.width = width;
  row.words = words;
  row.digits = digits;
  row.cells = width - others;
  row.kinds = all_kinds;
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
