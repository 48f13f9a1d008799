#include "mistakes/diagnose.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "mistakes/matrix.hpp"
#include "mistakes/mistake.hpp"
#include "mistakes/verdict.hpp"
#include "problems/solve.hpp"
#include "text/trim.hpp"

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

// The first tie-breaks with which the mistake prints something that `fits`.
template <class Fits>
std::optional<Match> match(const Mistake& mistake, const Problem& problem, const Grid& grid,
                           const Fits& fits) {
  // Which of the shortest paths is spelled depends on every tie-break, whatever the mistake.
  const bool spells_a_path = problem.output == Output::Directions;
  const bool in_all_orders =
      (mistake.depends_on_order || spells_a_path) && most_entries(problem, grid) <= small_search;
  for (const Order& order : all_orders().first(in_all_orders ? 24 : 1)) {
    for (const bool follows_parents : {false, true}) {
      if (follows_parents && !spells_a_path) continue;
      const Run run = mistake.run(
          {.problem = problem, .grid = grid, .order = order, .follows_parents = follows_parents});
      if (!run.capped && fits(run.output)) {
        return Match{.id = mistake.id, .order = order, .follows_parents = follows_parents};
      }
    }
  }
  return std::nullopt;
}

// Matches the outputs that differ from this one only in their spacing.
auto same_as(const Problem& problem, Size size, std::string_view output) {
  return [&problem, size, output, given = respaced(problem, output)](std::string_view other) {
    if (problem.output == Output::Distances) {
      return read_matrix(other, size) == read_matrix(output, size);
    }
    return respaced(problem, other) == given;
  };
}

}  // namespace

Result<Diagnosis> diagnose(const Problem& problem, const Grid& grid, std::string_view output) {
  const auto solution = solve(problem, grid, Wanted::Answer);
  if (!solution) return std::unexpected(solution.error());
  const Size size = grid.size;
  const auto is_given = same_as(problem, size, output);
  const bool is_matrix = problem.output == Output::Distances;
  // A function returns its array, so the judge never sees how it is spaced.
  const bool is_array = solution->output.starts_with('[');
  if (is_given(solution->output) ||
      accepts(problem, grid, respaced(problem, output), solution->output)) {
    return Diagnosis{.accepted = true,
                     .misspaced = !is_array && !accepts(problem, grid, output, solution->output)};
  }

  Diagnosis diagnosis{.untried = !can_try_mistakes(problem, grid)};
  if (problem.output == Output::WallDigits) {
    diagnosis.differing = differing_cells(size, output, solution->output);
  } else if (is_matrix) {
    diagnosis.differing =
        differing_cells(read_matrix(output, size), read_matrix(solution->output, size));
  }
  for (const Mistake& mistake : mistakes_of(problem)) {
    if (diagnosis.untried || mistake.slow) continue;
    if (const auto found = match(mistake, problem, grid, is_given)) {
      diagnosis.matches.push_back(*found);
    }
  }
  return diagnosis;
}

bool predicts(const Problem& problem, const Mistake& mistake, const Grid& grid,
              std::string_view output) {
  const auto solution = solve(problem, grid, Wanted::Answer);
  if (!solution || !can_try_mistakes(problem, grid)) return false;
  const auto is_right = [&](std::string_view text) {
    return accepts(problem, grid, text, solution->output);
  };
  if (is_right(output)) return match(mistake, problem, grid, is_right).has_value();
  return match(mistake, problem, grid, same_as(problem, grid.size, output)).has_value();
}

bool exposes(const Problem& problem, const Mistake& mistake, const Grid& grid) {
  if (!can_try_mistakes(problem, grid)) return false;
  const Run run = mistake.run({.problem = problem, .grid = grid});
  return !run.capped && !accepts(problem, grid, run.output);
}

}  // namespace gridwave
