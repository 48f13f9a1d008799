#include "mistakes/diagnose.hpp"

#include <algorithm>
#include <string>

#include "mistakes/mistake.hpp"
#include "mistakes/verdict.hpp"
#include "problems/solve.hpp"

namespace gridwave {
namespace {

// Up to this many cells × layers, a mistake is tried in every order of neighbours.
constexpr int small_search = 20'000;

using Words = std::vector<std::string_view>;

// The words of each line that has any. A printed list, `[3, 0, 3]`, is three words.
std::vector<Words> words_by_line(std::string_view text) {
  constexpr std::string_view between = " \t,[]";
  std::vector<Words> lines;
  for (const std::string_view line : lines_of(text)) {
    Words words;
    for (auto from = line.find_first_not_of(between); from != std::string_view::npos;
         from = line.find_first_not_of(between, from + words.back().size())) {
      words.push_back(line.substr(from, line.find_first_of(between, from) - from));
    }
    if (!words.empty()) lines.push_back(std::move(words));
  }
  return lines;
}

// The same output with the judge's own spacing.
std::string respaced(const Problem& problem, std::string_view output) {
  std::string text;
  int count = 0;
  for (const Words& words : words_by_line(output)) {
    for (const std::string_view& word : words) {
      const bool goes_on_a_row = problem.output == Output::WallDigits && &word != &words.front();
      const bool goes_on_a_path = problem.output == Output::Directions && count > 2;
      if (count++ > 0 && !goes_on_a_row && !goes_on_a_path) text += '\n';
      text += word;
    }
  }
  return text;
}

std::vector<Cell> differing_cells(Size size, std::string_view output, std::string_view right) {
  const std::vector<std::string_view> wanted = lines_of(right);
  std::vector<Words> rows = words_by_line(output);
  rows.resize(size.rows);
  std::vector<Cell> differing;
  for (int row = 0; row < size.rows; ++row) {
    // A word for each cell shows where a number of two digits belongs.
    const bool is_spaced = std::ssize(rows[row]) == size.cols;
    std::string digits;
    for (const std::string_view word : rows[row]) {
      digits += is_spaced && word.size() > 1 ? "?" : word;
    }
    // What runs past the end of a row counts against its last cell.
    if (std::ssize(digits) > size.cols) digits.resize(size.cols - 1);
    digits.resize(size.cols, '?');
    for (int col = 0; col < size.cols; ++col) {
      if (digits[col] != wanted[row][col]) differing.push_back(row * size.cols + col);
    }
  }
  return differing;
}

bool can_print(const Mistake& mistake, const Problem& problem, const Puzzle& puzzle,
               std::string_view output) {
  // Which of the shortest paths is spelled depends on every habit, whatever the mistake.
  const bool spells_a_path = problem.output == Output::Directions;
  const bool in_all_orders =
      (mistake.depends_on_order || spells_a_path) && most_entries(problem, puzzle) <= small_search;
  return std::ranges::any_of(all_orders().first(in_all_orders ? 24 : 1), [&](const Order& order) {
    const auto matches = [&](bool follows_parents) {
      const Run run = mistake.run({.problem = problem,
                                   .puzzle = puzzle,
                                   .order = order,
                                   .follows_parents = follows_parents});
      return !run.capped && respaced(problem, run.output) == output;
    };
    return matches(false) || (spells_a_path && matches(true));
  });
}

}  // namespace

Result<Diagnosis> diagnose(const Problem& problem, const Puzzle& puzzle, std::string_view output) {
  const auto solution = solve(problem, puzzle);
  if (!solution) return std::unexpected(solution.error());
  const std::string given = respaced(problem, output);
  if (accepts(problem, puzzle, given, solution->output)) {
    return Diagnosis{.accepted = true,
                     .misspaced = !accepts(problem, puzzle, output, solution->output)};
  }

  Diagnosis diagnosis{.untried = !can_try_mistakes(problem, puzzle)};
  if (problem.output == Output::WallDigits) {
    diagnosis.differing = differing_cells(puzzle.grid.size, output, solution->output);
  }
  for (const Mistake& mistake : mistakes()) {
    if (diagnosis.untried || mistake.slow || !mistake.applies_to(problem)) continue;
    if (can_print(mistake, problem, puzzle, given)) diagnosis.matches.push_back(mistake.id);
  }
  return diagnosis;
}

std::vector<std::string_view> matching_mistakes(const Problem& problem, const Puzzle& puzzle,
                                                std::string_view output) {
  return diagnose(problem, puzzle, output).value_or(Diagnosis{}).matches;
}

}  // namespace gridwave
