#include "text/write.hpp"

#include <string_view>

namespace gridwave {
namespace {

// The text around and between the cells.
struct Style {
  std::string_view before_grid;
  std::string_view before_row;
  std::string_view between_cells;
  std::string_view after_row;
  std::string_view between_rows;
  std::string_view after_grid;
  std::string_view before_budget;
  std::string_view after_budget;
};

Style style_of(const Format& format, Notation notation) {
  // Cells that are not numbers go in quotes: one by one where the judge does so, else by the row.
  const bool quoted = format.layout == Layout::QuotedArray;
  const bool drawn = format.symbols == ".#";
  const auto pick = [&](const char* for_numbers, const char* for_quoted, const char* for_drawn) {
    return quoted ? for_quoted : drawn ? for_drawn : for_numbers;
  };
  switch (notation) {
    case Notation::Judge:
      if (format.layout == Layout::Rows || format.layout == Layout::SquareRows) {
        return {.between_rows = "\n"};
      }
      return {.before_grid = "[",
              .before_row = quoted ? "[\"" : "[",
              .between_cells = quoted ? "\",\"" : ",",
              .after_row = quoted ? "\"]" : "]",
              .between_rows = ",\n ",
              .after_grid = "]",
              .before_budget = "\n"};
    case Notation::Json:
      return {.before_grid = format.has_budget ? "{\"grid\": [\n  " : "[\n  ",
              .before_row = pick("[", "[\"", "[\""),
              .between_cells = pick(",", "\",\"", "\",\""),
              .after_row = pick("]", "\"]", "\"]"),
              .between_rows = ",\n  ",
              .after_grid = "\n]",
              .before_budget = ", \"k\": ",
              .after_budget = "}"};
    case Notation::Cpp:
      return {.before_grid =
                  pick("vector<vector<int>> grid = {\n    ", "vector<vector<char>> grid = {\n    ",
                       "vector<string> grid = {\n    "),
              .before_row = pick("{", "{'", "\""),
              .between_cells = pick(", ", "', '", ""),
              .after_row = pick("}", "'}", "\""),
              .between_rows = ",\n    ",
              .after_grid = ",\n};",
              .before_budget = "\nint k = ",
              .after_budget = ";"};
    case Notation::Python:
      return {.before_grid = "grid = [\n    ",
              .before_row = pick("[", "[\"", "\""),
              .between_cells = pick(", ", "\", \"", ""),
              .after_row = pick("]", "\"]", "\""),
              .between_rows = ",\n    ",
              .after_grid = ",\n]",
              .before_budget = "\nk = "};
    case Notation::Bare: break;
  }
  return {.between_rows = "/", .before_budget = ", k = "};
}

std::string header(const Format& format, Size size, std::string_view budget) {
  std::string line = std::to_string(size.rows);
  if (format.layout == Layout::Rows || size.rows != size.cols) {
    line.append(" ").append(std::to_string(size.cols));
  }
  if (format.has_budget) line.append(" ").append(budget);
  return line.append("\n");
}

}  // namespace

std::string write(const Format& format, const Puzzle& puzzle, Notation notation) {
  const Style style = style_of(format, notation);
  const Size size = puzzle.grid.size;
  const std::string budget = std::to_string(puzzle.breaks.value_or(0));
  const bool has_header = style.before_budget.empty();

  // Every row has the same punctuation, so one line is laid out and its cells are overwritten.
  std::string line(style.before_row);
  for (int col = 0; col < size.cols; ++col) {
    line.append(" ").append(col + 1 < size.cols ? style.between_cells : style.after_row);
  }
  char* const cells = &line[style.before_row.size()];
  const std::size_t stride = 1 + style.between_cells.size();

  std::string text = has_header ? header(format, size, budget) : std::string(style.before_grid);
  text.reserve(size.rows * (line.size() + style.between_rows.size()) + 100);
  const Position start = puzzle.start_or_corner();
  const Position goal = puzzle.goal_or_corner();
  for (int row = 0; row < size.rows; ++row) {
    const std::uint8_t* const digits = &puzzle.grid.cells[size.cell_at({.row = row, .col = 0})];
    for (int col = 0; col < size.cols; ++col) cells[col * stride] = format.symbols[digits[col]];
    if (format.has_ends && row == goal.row) cells[goal.col * stride] = 'B';
    if (format.has_ends && row == start.row) cells[start.col * stride] = 'A';
    text.append(line).append(row + 1 < size.rows ? style.between_rows : style.after_grid);
  }
  if (format.has_budget && !has_header) {
    text.append(style.before_budget).append(budget).append(style.after_budget);
  }
  return text;
}

}  // namespace gridwave
