#include "mistakes/verdict.hpp"

#include <vector>

#include "problems/inputs.hpp"
#include "problems/judges.hpp"
#include "problems/solve.hpp"
#include "text/trim.hpp"

namespace gridwave {
namespace {

using Lines = std::vector<std::string_view>;

// An empty output is one empty line.
Lines judged_lines(std::string_view text) {
  Lines lines = lines_of(trim(text));
  for (std::string_view& line : lines) line = trim_end(line);
  if (lines.empty()) lines.emplace_back();
  return lines;
}

Lines words_of(std::string_view text) {
  Lines words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(" \t\r\n")));
  }
  return words;
}

bool is_same_but_for_spacing(std::string_view one, std::string_view other) {
  for (;; one.remove_prefix(1), other.remove_prefix(1)) {
    one = trim(one);
    other = trim(other);
    if (one.empty() || other.empty() || one.front() != other.front()) return one == other;
  }
}

bool has_in_order(const Lines& given, const Lines& wanted) {
  auto next = wanted.begin();
  for (const std::string_view line : given) {
    if (next != wanted.end() && line == *next) ++next;
  }
  return next == wanted.end();
}

// As in "answer: 5", "dist = 5" or "-> 5".
bool ends_in_labelled(std::string_view output, std::string_view right) {
  if (!output.ends_with(right)) return false;
  output.remove_suffix(right.size());
  const std::size_t last = output.find_last_not_of(' ');
  return last != std::string_view::npos && std::string_view(":=>").contains(output[last]);
}

}  // namespace

bool accepts(const Problem& problem, std::span<const Grid> cases, std::string_view output,
             std::string_view right) {
  // The usual case, which needs no lines.
  if (trim(output) == right) return true;
  const auto split = judge_of(problem).compares_words ? words_of : judged_lines;
  const Lines given = split(output);
  const Lines wanted = split(right);
  // Only judges of one case allow more than one answer.
  return given == wanted ||
         (cases.size() == 1 && inputs_of(problem).is_also_right(problem, cases[0], given, wanted));
}

bool accepts(const Problem& problem, const Grid& grid, std::string_view output,
             std::string_view right) {
  return accepts(problem, std::span(&grid, 1), output, right);
}

bool accepts(const Problem& problem, const Grid& grid, std::string_view output) {
  const auto solution = solve(problem, grid, Wanted::Answer);
  return solution && accepts(problem, grid, output, solution->output);
}

Likeness likeness(std::string_view output, std::string_view right) {
  const Lines given = judged_lines(output);
  const Lines wanted = judged_lines(right);
  return {.same_lines = given == wanted,
          .as_many_lines = given.size() == wanted.size(),
          .same_but_for_spacing = is_same_but_for_spacing(output, right),
          .holds_answer = has_in_order(given, wanted) || ends_in_labelled(output, right)};
}

}  // namespace gridwave
