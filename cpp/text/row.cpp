#include "text/row.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace gridwave::text {

Row survey(const View& view, std::size_t begin, std::size_t end) {
  const unsigned cell = view.drawn ? kind::drawing : kind::digit;
  const std::string_view typos = view.format.has_ends ? "OolIAB" : "OolI";
  Row row{.begin = begin, .end = end};
  char highest_digit = 0;
  bool in_word = false;
  for (const char here : view.text.substr(begin, end - begin)) {
    const bool was_in_word = in_word;
    in_word = !is(here, kind::separator);
    if (!in_word) continue;
    ++row.width;
    if (!was_in_word) ++row.words;
    if (is(here, kind::digit)) {
      ++row.digits;
      highest_digit = std::max(highest_digit, here);
    }
    if (is(here, cell)) {
      ++row.cells;
    } else if (is(here, kind::letter)) {
      ++(!view.drawn && typos.contains(here) ? row.typos : row.letters);
    }
  }
  const auto symbols = static_cast<int>(view.drawn ? 0 : view.format.symbols.size());
  row.other_digits = highest_digit >= '0' + symbols;
  return row;
}

std::size_t row_end(std::string_view text, std::size_t begin, std::size_t end) {
  int cells = 0;
  for (std::size_t at = begin; at < end; ++at) {
    const char here = text[at];
    if (!is(here, kind::separator)) {
      ++cells;
    } else if (is(here, kind::slash | kind::closer)) {
      return at;
    } else if (is(here, kind::quote) || here == ';') {
      if (cells > 1) return at;
      cells = 0;
    }
  }
  return end;
}

}  // namespace gridwave::text
