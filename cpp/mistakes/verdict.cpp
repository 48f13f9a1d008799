#include "mistakes/verdict.hpp"

#include "problems/solve.hpp"

namespace gridwave {
namespace {

constexpr std::string_view spacing = " \t\r\n";
// The letter for each of `directions`.
constexpr std::string_view direction_letters = "UDLR";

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

bool leads_to_goal(const Problem& problem, const Puzzle& puzzle, std::string_view letters) {
  const Grid& grid = puzzle.grid;
  Position at = puzzle.start_or_corner();
  int broken = grid[at] == problem.format.open ? 0 : 1;
  for (const char letter : letters) {
    const std::size_t way = direction_letters.find(letter);
    if (way == std::string_view::npos) return false;
    at = at + directions[way];
    if (!grid.size.contains(at)) return false;
    if (grid[at] != problem.format.open) ++broken;
  }
  return at == puzzle.goal_or_corner() && broken <= puzzle.breaks.value_or(problem.breaks);
}

}  // namespace

bool accepts(const Problem& problem, const Puzzle& puzzle, std::string_view output) {
  const auto solution = solve(problem, puzzle);
  return solution && accepts(problem, puzzle, output, solution->output);
}

bool accepts(const Problem& problem, const Puzzle& puzzle, std::string_view output,
             std::string_view right) {
  const auto given = judged_lines(output);
  const auto wanted = judged_lines(right);
  const bool spells_a_path = problem.output == Output::Directions && wanted.size() == 3;
  if (!spells_a_path) return given == wanted;
  return given.size() == 3 && given[0] == wanted[0] && given[1] == wanted[1] &&
         given[2].size() == wanted[2].size() && leads_to_goal(problem, puzzle, given[2]);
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
