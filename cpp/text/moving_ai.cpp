#include "text/moving_ai.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/paste/block.hpp"

namespace gridwave::text {

bool is_map_file(std::string_view plain) {
  const std::string_view text = plain.substr(skip(plain, 0, kind::space));
  return text.starts_with("type") && text.substr(skip(text, 4, kind::space)).starts_with("octile");
}

Result<Grid> read_map_file(const Source& source, std::uint8_t open, std::uint8_t wall) {
  const std::string_view text = source.plain;
  Block block{.begin = skip(text, 0, kind::space), .header = Header{}};
  Size& said = block.header->size;
  bool in_rows = false;
  for (std::size_t at = line_end(text, block.begin);
       (at = skip(text, at, kind::space)) < text.size();) {
    const std::size_t end = skip_back(text, line_end(text, at), kind::space);
    const std::string_view line = text.substr(at, end - at);
    const int value = number_at(line, skip(line, skip(line, 0, kind::letter), kind::space));
    if (in_rows) {
      block.rows.push_back({.begin = at, .end = end, .width = static_cast<int>(line.size())});
    } else if (line.starts_with("height")) {
      said.rows = value;
    } else if (line.starts_with("width")) {
      said.cols = value;
    } else if (line == "map" && said.rows > 0 && said.cols > 0) {
      in_rows = true;
    } else {
      break;
    }
    if (std::max(said.rows, said.cols) > limits::side || block.rows.size() > limits::side) {
      return too_large(source, limits::side, at);
    }
    at = end;
  }
  if (!in_rows) return source.fail(Code::Shape, message("badMapHeader"), block.begin);
  const auto size = measure(source, Schema{}, block);
  if (!size) return std::unexpected(size.error());

  Grid grid{.size = *size, .cells = std::vector<std::uint8_t>(size->count())};
  auto cell = grid.cells.begin();
  for (const Row& row : block.rows) {
    for (const char ground : text.substr(row.begin, row.width)) {
      *cell++ = ground == '.' || ground == 'G' || ground == 'S' ? open : wall;
    }
  }
  return grid;
}

}  // namespace gridwave::text
