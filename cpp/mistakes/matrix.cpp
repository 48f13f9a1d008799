#include "mistakes/matrix.hpp"

#include <algorithm>

namespace gridwave {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

Matrix split(std::string_view text, std::string_view row_ends) {
  constexpr std::string_view between = " \t\r\n,[]{}()";
  Matrix rows(1);
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(between));
    if (!word.empty()) rows.back().push_back(word);
    if (row_ends.contains(text.front()) && !rows.back().empty()) rows.emplace_back();
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  if (rows.back().empty()) rows.pop_back();
  return rows;
}

}  // namespace

Matrix read_matrix(std::string_view text, Size size) {
  // Brackets outrank lines, which a terminal may have wrapped. What stands before them is a label.
  const std::size_t bracket = text.find_first_of("[{");
  if (bracket != nowhere) return split(text.substr(bracket), "]}");

  Matrix rows = split(text, "\r\n");
  for (auto& row : rows) {
    const std::string_view digits = row.front();
    if (row.size() > 1 || std::ssize(digits) != size.cols) continue;
    row.clear();
    for (const char& digit : digits) row.emplace_back(&digit, 1);
  }

  // All on one line, or each on its own.
  const Matrix flat = split(text, "");
  const bool has_no_rows = rows.size() == 1 || std::ssize(rows) == size.count();
  if (!has_no_rows || std::ssize(flat.front()) != size.count()) return rows;
  rows.clear();
  for (auto from = flat.front().begin(); from != flat.front().end(); from += size.cols) {
    rows.emplace_back(from, from + size.cols);
  }
  return rows;
}

std::vector<Cell> differing_cells(const Matrix& given, const Matrix& wanted) {
  std::vector<Cell> differing;
  Cell cell = 0;
  for (std::size_t row = 0; row < wanted.size(); ++row) {
    const std::size_t cols = wanted[row].size();
    const std::size_t found = row < given.size() ? given[row].size() : 0;
    const bool runs_on = found > cols || (row + 1 == wanted.size() && given.size() > wanted.size());
    for (std::size_t col = 0; col < cols; ++col, ++cell) {
      const bool is_same = col < found && given[row][col] == wanted[row][col];
      if (!is_same || (runs_on && col + 1 == cols)) differing.push_back(cell);
    }
  }
  return differing;
}

}  // namespace gridwave
