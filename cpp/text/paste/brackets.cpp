// Rows in brackets. Whatever the language, a row is an innermost pair of brackets that holds cells,
// and a grid is the pair around such rows.
#include <algorithm>
#include <utility>

#include "text/characters.hpp"
#include "text/paste/block.hpp"

namespace gridwave::text {
namespace {

constexpr std::size_t deepest = 64;

// The sizes in `int town[3][3]`, or the empty pair in `new int[]{…}`.
bool is_subscript(std::string_view text, std::size_t opener) {
  if (text[opener] != '[') return false;
  std::size_t at = opener;
  for (int pairs = 0; pairs < 3 && peek(text, at - 1) == ']'; ++pairs) {
    at = skip_back(text, at - 1, kind::digit | kind::letter);
    if (peek(text, --at) != '[') return false;
  }
  return is(peek(text, at - 1), kind::letter | kind::digit);
}

// Between two rows there may be a comma, and then a name such as `listOf` or `new int[]`.
std::optional<std::size_t> find_stray(const View& view, std::size_t begin, std::size_t end) {
  const std::string_view text = view.text;
  const std::size_t name = skip(text.substr(0, end), begin, kind::space | kind::comma);
  if (name == end) return std::nullopt;
  const bool is_name = is(text[name], kind::letter) && is(text[end], kind::opener) &&
                       text.substr(name, end - name).find_first_of(",;=*\n") == std::string::npos;
  if (is_name) return std::nullopt;
  if (!is(text[name], kind::opener)) return std::min(skip(text, name, kind::quote), end);
  // In what was meant as a row, such as [0, x], the fault is the first thing that is no cell.
  return std::min(view.skip_cells(name, kind::separator & ~kind::closer), end);
}

std::optional<Row> row_in(const View& view, std::size_t opener, std::size_t closer) {
  if (is_subscript(view.text, opener)) return std::nullopt;
  const Row row = survey(view, opener + 1, closer);
  if (!row.looks_like_cells()) return std::nullopt;
  // ["011", "110"] is a list of rows, and is read as a line.
  const std::size_t first_end = row_end(view.text, row.begin, row);
  if (skip(view.text, first_end, kind::separator) < closer) return std::nullopt;
  return row;
}

// The brackets of a call, as in push({0, 1}) or print(max(0, 1)), do not make one row a grid.
bool is_argument(std::string_view text, const Block& group) {
  return group.rows.size() == 1 && text[group.begin] == '(' &&
         (group.stray || text[group.begin + 1] != '(');
}

// "2 5" on the line above an array is its header.
void adopt_header(const View& view, Blocks& blocks, Block& group) {
  const std::size_t end = skip_back(view.text, group.begin, kind::space);
  if (!view.text.substr(end, group.begin - end).contains('\n')) return;
  // Whatever was made of that line, such as the two rows of "11 1", gives way.
  const std::size_t begin = line_begin(view.text, end);
  const auto first = std::ranges::find_if(
      blocks, [&](const Block& block) { return !block.enclosed && block.begin >= begin; });
  if (first == blocks.end() || first->begin >= end) return;
  const Row line = survey(view, first->begin, end);
  if (line.words > 1) group.header = as_header(view, line);
  if (!group.header) return;
  group.begin = line.begin;
  blocks.erase(first, blocks.end());
}

// Whether more cells run from a grid's end up to a closer that has no opener, and is not the ")"
// of a numbered list.
bool goes_on(const View& view, std::size_t grid_end, std::size_t closer) {
  const std::string_view text = view.text;
  return text[closer] != ')' && skip(text, grid_end, kind::separator) < closer &&
         view.skip_cells(grid_end, kind::separator) > closer;
}

// The brackets do not pair up. If the last grid has cells where a row should be, that row has lost
// one: its opener if the cells run into a closer, and else its closer.
std::optional<std::unexpected<Error>> lost_bracket(const Source& source, const View& view,
                                                   const Blocks& blocks) {
  if (blocks.empty() || !blocks.back().stray || blocks.back().rows[0].width < 2)
    return std::nullopt;
  const std::string_view text = view.text;
  const std::size_t first = *blocks.back().stray;
  if (view.skip_cells(first, 0) == first) {
    return source.fail(Code::Symbol, message("notARow", source.quote(first, first + 1)), first);
  }
  const std::size_t end = seek(text, first, kind::opener | kind::closer);
  if (is(peek(text, end), kind::closer)) {
    return source.fail(Code::Shape, message("rowNotOpened"), skip_back(text, first, kind::quote));
  }
  std::size_t last = view.skip_cells(first, kind::space | kind::comma | kind::quote);
  last = skip_back(text, last, kind::space | kind::comma);
  return source.fail(Code::Shape, message("rowNotClosed"), last);
}

}  // namespace

Result<Blocks> find_blocks(const Source& source, const View& view) {
  const std::string_view text = view.text;
  const int longest = view.schema.longest_side;
  Blocks blocks;
  // The brackets that are open, after one entry for the text itself. `end` follows the last row.
  Blocks open(1);
  std::size_t innermost = text.size();
  std::size_t lines_begin = 0;
  bool after_grid = false;

  for (std::size_t at = 0; (at = seek(text, at, kind::opener | kind::closer)) < text.size(); ++at) {
    if (is(text[at], kind::opener)) {
      if (open.size() > deepest) return source.fail(Code::Limit, message("tooDeep", deepest), at);
      open.push_back({.begin = at, .end = at + 1, .enclosed = true});
      innermost = at;
      continue;
    }
    if (open.size() == 1) {
      const bool follows_row =
          open[0].end > 0 && skip(text, open[0].end, kind::space | kind::comma) == at;
      open[0].end = 0;
      // Only the first such closer after a grid is looked at, which keeps this linear.
      const bool is_first = std::exchange(after_grid, false);
      if (auto lost = is_first ? lost_bracket(source, view, blocks) : std::nullopt) return *lost;
      const bool ends_grid = is_first && goes_on(view, lines_begin, at);
      if (!follows_row && !ends_grid) continue;
      return ends_grid ? source.fail(Code::Shape, message("closedEarly"), lines_begin - 1)
                       : source.fail(Code::Shape, message("neverOpened"), open[0].begin);
    }

    Block group = std::move(open.back());
    open.pop_back();
    if (group.begin == innermost) {
      const auto row = row_in(view, group.begin, at);
      if (!row) continue;
      Block& around = open.back();
      if (!around.enclosed && around.end == 0) around.begin = group.begin;
      if (std::ssize(around.rows) == longest) return too_large(source, longest, group.begin);
      if (around.enclosed) around.rows.push_back(*row);
      if (around.enclosed && !around.stray)
        around.stray = find_stray(view, around.end, group.begin);
      around.end = at + 1;
    } else if (!group.rows.empty()) {
      if (!group.stray) group.stray = find_stray(view, group.end, at);
      if (is_argument(text, group)) continue;
      const auto found = find_on_lines(source, view, lines_begin, group.begin, blocks);
      if (!found) return std::unexpected(found.error());
      if (blocks.size() >= most_blocks) return too_many_blocks();
      adopt_header(view, blocks, group);
      lines_begin = group.end = at + 1;
      after_grid = true;
      open[0].end = 0;
      blocks.push_back(std::move(group));
    }
  }

  if (open.size() > 1 && open[1].begin < lines_begin) {
    if (auto lost = lost_bracket(source, view, blocks)) return *lost;
  }
  for (const Block& group : open) {
    if (!group.rows.empty()) return source.fail(Code::Shape, message("neverClosed"), group.end);
  }
  const auto found = find_on_lines(source, view, lines_begin, text.size(), blocks);
  if (!found) return std::unexpected(found.error());
  return blocks;
}

}  // namespace gridwave::text
