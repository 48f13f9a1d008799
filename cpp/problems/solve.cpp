#include "problems/solve.hpp"

#include <algorithm>
#include <utility>

#include "grid/limits.hpp"
#include "problems/family.hpp"

namespace gridwave {

Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) {
  if (auto valid = validate_whole(problem, grid); !valid) return std::unexpected(valid.error());
  if (problem.output == Output::Directions) wanted = std::max(wanted, Wanted::Route);
  Result<Solution> solution = family_of(problem).solve(problem, grid, wanted);
  if (!solution) return solution;
  return with_size(problem, grid.size, std::move(*solution));
}

Solution with_size(const Problem& problem, Size size, Solution solution) {
  solution.size = size;
  if (!problem.has_judge) return solution;
  const auto [rows, cols] = size;
  const auto& judge = problem.judge;
  // A limit on cells says more than one on sides, where the judge allows a single long row.
  const bool limits_cells = judge.max_cells <= judge.max_side;
  if (limits_cells ? size.count() > judge.max_cells : std::max(rows, cols) > judge.max_side) {
    solution.notes.push_back(limits_cells
                                 ? message("moreCellsThanJudge", rows, cols, judge.max_cells)
                                 : message("largerThanJudge", rows, cols, judge.max_side));
    std::ranges::rotate(solution.notes, solution.notes.end() - 1);
  }
  return solution;
}

std::int64_t most_entries(const Problem& problem, const Grid& grid) {
  return std::int64_t{family_of(problem).layers(problem, grid)} * grid.size.count();
}

std::optional<Trace> trace(const Problem& problem, const Grid& grid) {
  const std::int64_t entries = most_entries(problem, grid);
  if (entries > limits::recorded_entries) return std::nullopt;
  const std::unique_ptr<Search> search = family_of(problem).search(problem, grid);
  search->frontier.reserve(entries);
  search->run();
  return std::move(*search).finish();
}

}  // namespace gridwave
