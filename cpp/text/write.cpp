#include "text/write.hpp"

#include <algorithm>
#include <string_view>

#include "text/alphabet.hpp"
#include "text/punctuation.hpp"

namespace gridwave {
namespace {

using text::Alphabet;

struct Style {
  text::Punctuation marks;
  std::string_view before_budget = "\n";
  std::string_view after_budget;
};

Style style_of(const Schema& schema, Notation notation) {
  // Cells that are not numbers go in quotes: one by one where the judge does so, else by the row.
  const Alphabet alphabet(schema);
  const bool quoted = schema.format.layout == Layout::QuotedArray;
  const auto pick = [&](const char* for_numbers, const char* for_quoted, const char* for_drawn) {
    return quoted ? for_quoted : alphabet.drawn ? for_drawn : for_numbers;
  };
  switch (notation) {
    case Notation::Judge: {
      Style style{.marks = text::punctuation_of(schema.format.layout)};
      // A line for each case.
      if (schema.format.cases == Cases::Nested) style.marks.between_rows = ",";
      return style;
    }
    case Notation::Json:
      return {.marks = {.before_grid = schema.format.has_budget ? "{\"grid\": [\n  " : "[\n  ",
                        .before_row = pick("[", "[\"", "[\""),
                        .between_cells = pick(",", "\",\"", "\",\""),
                        .after_row = pick("]", "\"]", "\"]"),
                        .between_rows = ",\n  ",
                        .after_grid = "\n]"},
              .before_budget = ", \"k\": ",
              .after_budget = "}"};
    case Notation::Cpp:
      return {.marks = {.before_grid = pick("vector<vector<int>> grid = {\n    ",
                                            "vector<vector<char>> grid = {\n    ",
                                            "vector<string> grid = {\n    "),
                        .before_row = pick("{", "{'", "\""),
                        .between_cells = pick(", ", "', '", ""),
                        .after_row = pick("}", "'}", "\""),
                        .between_rows = ",\n    ",
                        .after_grid = ",\n};"},
              .before_budget = "\nint k = ",
              .after_budget = ";"};
    case Notation::Python:
      return {.marks = {.before_grid = "grid = [\n    ",
                        .before_row = pick("[", "[\"", "\""),
                        .between_cells = pick(", ", "\", \"", ""),
                        .after_row = pick("]", "\"]", "\""),
                        .between_rows = ",\n    ",
                        .after_grid = ",\n]"},
              .before_budget = "\nk = "};
    case Notation::Bare: break;
  }
  return {.marks = {.between_cells = alphabet.joining != 0 ? "," : "", .between_rows = "/"},
          .before_budget = ", k = "};
}

void add_position(std::string& text, const Format& format, Position at) {
  if (format.columns_first()) std::swap(at.row, at.col);
  text.append(std::to_string(at.row)).append(" ").append(std::to_string(at.col));
}

void add_header(std::string& text, const Format& format, const Grid& grid) {
  const Size size = grid.size;
  for (const char field : format.header) {
    switch (field) {
      case 'R': text += std::to_string(size.rows); break;
      case 'C': text += std::to_string(size.cols); break;
      case 'N':
        text += std::to_string(size.rows);
        if (size.rows != size.cols) text.append(" ").append(std::to_string(size.cols));
        break;
      case 'K': text += std::to_string(grid.breaks.value_or(0)); break;
      case 'L': text += std::to_string(std::ranges::count(grid.cells, 1)); break;
      case 'A': add_position(text, format, grid.start_or_corner()); break;
      case 'B': add_position(text, format, grid.goal_or_corner()); break;
      default: text += field;
    }
  }
}

void add_listed(std::string& text, const Format& format, const Grid& grid) {
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    if (grid.cells[cell] == 1) add_position(text += '\n', format, grid.size.position_of(cell));
  }
}

void add_rows(std::string& text, const Schema& schema, const Grid& grid,
              const text::Punctuation& marks) {
  const Format& format = schema.format;
  const Size size = grid.size;
  // A and B are read as plain floor, so they would lose a wall or a cost that lies under them.
  const auto is_plain = [&](Position at) {
    const Tile& tile = schema.tiles[grid[at]];
    return tile.role == Role::Floor && tile.cost == 1;
  };
  const bool marks_ends =
      format.has_ends || (format.marks_ends && (grid.start || grid.goal) &&
                          grid.start_or_corner() != grid.goal_or_corner() &&
                          is_plain(grid.start_or_corner()) && is_plain(grid.goal_or_corner()));
  const Cell start = marks_ends ? size.cell_at(grid.start_or_corner()) : -1;
  const Cell goal = marks_ends ? size.cell_at(grid.goal_or_corner()) : -1;
  // A row is laid out by hand, since appending each of a million tokens to a string is slow.
  constexpr std::size_t longest_token = 4;
  std::string line(size.cols * (longest_token + marks.between_cells.size()), ' ');

  text += marks.before_grid;
  for (Cell cell = 0; cell < size.count();) {
    char* end = line.data();
    for (int col = 0; col < size.cols; ++col, ++cell) {
      std::string_view token = schema.tiles[grid.cells[cell]].token;
      if (cell == start || cell == goal) token = cell == start ? "A" : "B";
      for (const char character : token) *end++ = character;
      for (const char character : marks.between_cells) *end++ = character;
    }
    text.append(marks.before_row).append(line, 0, end - line.data() - marks.between_cells.size());
    text.append(marks.after_row)
        .append(cell < size.count() ? marks.between_rows : marks.after_grid);
  }
}

void add_case(std::string& text, const Schema& schema, const Grid& grid, Notation notation) {
  const Format& format = schema.format;
  const Style style = style_of(schema, notation);
  const bool has_header = notation == Notation::Judge && !format.header.empty();
  if (has_header) add_header(text, format, grid);
  if (has_header && !format.has_rows()) return add_listed(text, format, grid);
  if (has_header) text += '\n';
  add_rows(text, schema, grid, style.marks);
  if (format.has_budget && !(has_header && format.header.contains('K'))) {
    text.append(style.before_budget).append(std::to_string(grid.breaks.value_or(0)));
    text.append(style.after_budget);
  }
}

// Over packed rows, "R C" can stand in for "N"; over spaced ones it might pass for a row.
bool judge_can_write(const Format& format, const Grid& grid) {
  if (format.layout == Layout::Blank && std::ranges::max(grid.cells) > 0) return false;
  if (format.cases == Cases::Nested && grid.size.cols == 1) return false;
  return !format.is_square() || format.layout == Layout::Packed || grid.size.rows == grid.size.cols;
}

}  // namespace

std::string write(const Schema& schema, std::span<const Grid> cases, Notation notation) {
  const Format& format = schema.format;
  for (const Grid& grid : cases) {
    if (notation == Notation::Judge && !judge_can_write(format, grid)) {
      notation = Notation::Json;
    }
  }
  const Cases frame = notation == Notation::Judge ? format.cases : Cases::One;
  std::string text = frame == Cases::Counted ? std::to_string(cases.size()) : "";
  const bool is_list = frame == Cases::Nested || (notation == Notation::Json && cases.size() > 1);
  for (const Grid& grid : cases) {
    if (!text.empty())
      text += frame == Cases::Nested ? ",\n "
              : is_list              ? ",\n"
              : frame == Cases::One  ? "\n\n"
                                     : "\n";
    add_case(text, schema, grid, notation);
  }
  if (is_list) return "[" + text + "]";
  if (frame == Cases::Terminated) add_header(text += '\n', format, {});
  return text;
}

std::string write_output(const Format& format, std::span<const std::string> answers) {
  const bool is_nested = format.cases == Cases::Nested;
  const std::string_view label = format.answer_label;
  const std::size_t mark = label.find('#');
  std::string text;
  for (int number = 0; const std::string& answer : answers) {
    if (number++ > 0) text += is_nested ? ',' : '\n';
    if (!label.empty()) {
      text.append(label, 0, mark).append(std::to_string(number)).append(label, mark + 1);
    }
    text += answer;
  }
  return is_nested ? "[" + text + "]" : text;
}

}  // namespace gridwave
