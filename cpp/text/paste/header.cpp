// A header, a row and an answer are all lines of digits. They are told apart by their neighbours.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "text/characters.hpp"
#include "text/paste/block.hpp"

namespace gridwave::text {
namespace {

using Rows = std::span<const Row>;

bool is_one_number(const Row& line) {
  return line.words == 1 && line.digits == line.width;
}

bool fits(const Header& header, Rows below) {
  if (std::ssize(below) > header.size.rows) below = below.first(header.size.rows + 1);
  const auto other =
      std::ranges::find_if(below, [&](const Row& row) { return row.width != header.size.cols; });
  return other - below.begin() == header.size.rows;
}

// Gives the block a header if the first of these lines is one.
void take_header(const View& view, Rows lines, Block& block) {
  const Row& first = lines[0];
  const auto header = as_header(view, first);
  if (!header) return;
  const bool shaped_as_row = lines.size() == 1 || first.has_shape_of(lines[1]);
  // Rows that are joined by slashes, as in a link, have no header that looks like one of them.
  if (shaped_as_row && !first.other_digits && peek(view.text, first.end) == '/') return;
  const bool fitting = fits(*header, lines.subspan(1));
  bool taken = fitting || first.cells == 0;
  if (!is_one_number(first)) {
    const bool like_a_row = shaped_as_row || (lines.size() > 2 && first.has_shape_of(lines[2]));
    taken = taken || !like_a_row || (first.other_digits && first.words < 3);
    block.header_in_doubt = fitting && shaped_as_row && !first.other_digits;
  } else if (shaped_as_row && !first.other_digits) {
    // "1" over "0" is a header only where the judge writes it so.
    taken = fitting && view.schema.format.is_square();
  } else if (!shaped_as_row && first.width <= 4) {
    taken = taken || first.other_digits || view.schema.format.is_square();
  }
  if (taken) block.header = header;
}

// Where the judge gives the budget a line of its own, that vouches for the header under it.
std::optional<Header> header_under_budget(const View& view, Rows lines) {
  if (!view.schema.format.header.starts_with("K\n") || lines.size() < 3) return std::nullopt;
  if (!is_one_number(lines[0]) || lines[1].words != 2) return std::nullopt;
  auto header = as_header(view, lines[1]);
  if (header)
    header->breaks = number_at(view.text, skip(view.text, lines[0].begin, kind::separator));
  return header;
}

// Whether the second of these lines is the header of a new block, and no row of the one above.
bool starts_block(const View& view, Rows lines) {
  if (lines.size() < 3) return false;
  const Row& line = lines[1];
  const bool set_apart = line.after_blank_line && !lines[2].after_blank_line;
  if (line.has_shape_of(lines[0]) && !line.other_digits && !set_apart) return false;
  if (line.words < 2 && !view.schema.format.is_square()) return false;
  const auto header = as_header(view, line);
  if (!header || header->size.cols != lines[2].width) return false;
  return line.words > 1 || (header->size.rows > 1 && fits(*header, lines.subspan(2)));
}

// Whether the line after the rows is an answer or a budget, and no row that lost some cells.
// In a list of several grids, a number after all the rows is an answer even if it would do as one.
bool is_afterword(const View& view, const Row& line, const Block& block, const Row& first_row) {
  const std::size_t at = skip(view.text, line.begin, kind::separator);
  if (line.cells == 0 && line.digits > 0) return true;
  if (line.words == 1 && view.text.substr(at, 2) == "-1" && line.width == 2) return true;
  const bool is_number = is_one_number(line) && (view.text[at] != '0' || line.width == 1);
  const bool other_width = line.width != first_row.width;
  if (block.header && std::ssize(block.rows) == block.header->size.rows) {
    if (line.digits < line.width) return other_width;
    return line.other_digits ||
           (is_number && (other_width || (view.among_grids && line.width <= 2)));
  }
  const bool is_short = line.width <= std::max(2, first_row.width / 2);
  return is_number && other_width && is_short &&
         (line.other_digits || view.schema.format.has_budget);
}

// "2 5 00110 10010" has lost its line breaks, so each long word becomes a line again.
void restore_lines(const View& view, std::vector<Row>& run) {
  const Row line = run.back();
  if (line.is_even() || line.has(kind::minus) || line.words > view.schema.longest_side + 4) return;
  if (run.size() > 2 || (run.size() == 2 && (run[0].words < 2 || !run[0].is_even()))) return;
  if (run.size() == 1 && line.other_digits && as_header(view, line)) return;

  std::vector<Row> words;
  int widest = 0;
  for (std::size_t at = skip(view.text, line.begin, kind::separator); at < line.end;) {
    std::size_t end = at;
    while (end < line.end && !is(view.text[end], kind::separator)) ++end;
    words.push_back(survey(view, at, end));
    widest = std::max(widest, words.back().width);
    at = skip(view.text, end, kind::separator);
  }
  run.pop_back();
  const auto first_row = std::ranges::find(words, widest, &Row::width);
  if (first_row != words.begin()) run.push_back(survey(view, line.begin, first_row->begin));
  for (auto word = first_row; word != words.end(); ++word) run.push_back(*word);
}

}  // namespace

std::optional<Header> as_header(const View& view, const Row& line) {
  const std::string_view text = view.text.substr(0, line.end);
  std::array<int, 3> numbers{};
  std::size_t count = 0;
  for (std::size_t at = skip(text, line.begin, kind::separator); at < line.end;) {
    const bool leading_zero = text[at] == '0' && (count < 2 || is(peek(text, at + 1), kind::digit));
    if (count == 3 || !is(text[at], kind::digit) || leading_zero) return std::nullopt;
    numbers[count++] = number_at(text, at);
    at = skip(text, skip(text, at, kind::digit), kind::separator);
    if (count == 1 && peek(text, at) == 'x') at = skip(text, at + 1, kind::separator);
  }
  if (count == 1) numbers[1] = numbers[0];
  if (view.schema.format.columns_first()) std::swap(numbers[0], numbers[1]);
  return Header{.size = {.rows = numbers[0], .cols = numbers[1]},
                .breaks = count == 3 ? std::optional(numbers[2]) : std::nullopt};
}

void split_run(const View& view, std::vector<Row> run, Blocks& blocks) {
  if (run.empty()) return;
  restore_lines(view, run);
  for (Rows lines = run; !lines.empty();) {
    Block block{.begin = lines[0].begin};
    block.header = header_under_budget(view, lines);
    if (block.header) {
      lines = lines.subspan(1);
    } else {
      take_header(view, lines, block);
    }
    const std::size_t first = block.header ? 1 : 0;
    std::size_t at = first;
    for (; at < lines.size(); ++at) {
      const Row& line = lines[at];
      // One number over another header is a count of cases, unless it is a square's side.
      const bool needs_rows = block.header && at == first &&
                              (lines[0].words > 1 || (view.schema.format.is_square() &&
                                                      fits(*block.header, lines.subspan(1))));
      if (at > 0 && !needs_rows && starts_block(view, lines.subspan(at - 1))) break;
      if (at > first && is_afterword(view, line, block, lines[first])) break;
      // With no header to go by, a blank line ends the grid, unless every row has one.
      if (!block.header && at > 1 && line.after_blank_line != lines[1].after_blank_line) break;
      block.rows.push_back(line);
    }
    block.end = lines[at - 1].end;
    lines = lines.subspan(at);
    // Numbers among "." and "#" are no rows. A header alone matters only if there is nothing else.
    if (!block.rows.empty() && block.rows[0].cells + block.rows[0].typos == 0) block.rows.clear();
    if (!block.rows.empty() || (block.header && blocks.empty())) blocks.push_back(std::move(block));
  }
}

}  // namespace gridwave::text
