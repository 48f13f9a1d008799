#include "text/bare.hpp"

#include <utility>

#include "text/alphabet.hpp"

namespace gridwave::text {

std::optional<Grid> read_bare(const Schema& schema, std::string_view text) {
  const Alphabet alphabet(schema);
  // A link spells even a drawing in digits.
  const bool in_digits =
      schema.tiles.size() == 2 && text.find_first_not_of("01/") == std::string_view::npos;
  Grid grid;
  int width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = alphabet.token_end(text, at);
    const std::string_view token = text.substr(at, end - at);
    const Position here{.row = grid.size.rows, .col = width};
    grid.cells.push_back(in_digits ? token[0] - '0' : alphabet.read(token, here, grid));
    if (grid.cells.back() >= schema.tiles.size()) return std::nullopt;
    ++width;
    at = end;
    if (at < text.size() && text[at] != '/') {
      // Where tokens differ in length, a comma stands between them.
      if (alphabet.joining == 0) continue;
      if (text[at] != ',' || at + 1 == text.size()) return std::nullopt;
      ++at;
      continue;
    }
    if (grid.size.rows++ == 0) grid.size.cols = width;
    if (std::exchange(width, 0) != grid.size.cols) return std::nullopt;
    ++at;
  }
  if (grid.cells.empty() || !schema.holds(grid.size)) return std::nullopt;
  return grid;
}

}  // namespace gridwave::text
