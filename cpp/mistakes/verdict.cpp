#include "mistakes/verdict.hpp"

#include "problems/inputs.hpp"
#include "problems/solve.hpp"

namespace gridwave {
namespace {

constexpr std::string_view spacing = " \t\r\n";

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(spacing) + 1);
}

std::vector<std::string_view> judged_lines(std::string_view text) {
  text = without_trailing_space(text);
  if (!text.empty()) text.remove_prefix(text.find_first_not_of(spacing));
  std::vector<std::string_view> lines = lines_of(text);
  for (std::string_view& line : lines) line = without_trailing_space(line);
  return lines;
}

}  // namespace

bool accepts(const Problem& problem, const Grid& grid, std::string_view output) {
  const auto solution = solve(problem, grid);
  return solution && accepts(problem, grid, output, solution->output);
}

bool accepts(const Problem& problem, const Grid& grid, std::string_view output,
             std::string_view right) {
  const auto given = judged_lines(output);
  const auto wanted = judged_lines(right);
  return given == wanted || inputs_of(problem).is_also_right(problem, grid, given, wanted);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(lines.back().size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace gridwave
