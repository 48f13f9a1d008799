#include <algorithm>

#include "grid/limits.hpp"
#include "problems/solve.hpp"
#include "solvers/digits.hpp"

namespace gridwave {
namespace {

Result<void> validate_grid(const Format& format, const Grid& grid) {
  const auto [rows, cols] = grid.size;
  if (rows < 1 || cols < 1) return fail(Code::Empty, remark("noCells"));
  if (rows > limits::side || cols > limits::side) {
    return fail(Code::Limit, remark("gridTooLarge", rows, cols, limits::side));
  }
  if (std::ssize(grid.cells) != grid.size.count()) {
    return fail(Code::Shape, remark("cellCount", rows, cols, std::ssize(grid.cells)));
  }
  const int last_digit = static_cast<int>(format.symbols.size()) - 1;
  const std::uint8_t largest = largest_digit(grid);
  if (largest <= last_digit) return {};
  const auto first =
      std::ranges::find_if(grid.cells, [&](int digit) { return digit > last_digit; });
  const Position at = grid.size.position_of(static_cast<Cell>(first - grid.cells.begin()));
  return fail(Code::Symbol,
              remark("badCell", at.row, at.col, *first, last_digit == 1 ? "0, 1" : "0, 1, 2"));
}

Result<void> validate_options(const Problem& problem, const Puzzle& puzzle) {
  if (problem.solver != Solver::Path && (puzzle.breaks || puzzle.start || puzzle.goal)) {
    const char* const name = puzzle.breaks ? "breaks" : puzzle.start ? "start" : "goal";
    return fail(Code::Option, remark("pathOption", name, problem.id));
  }
  if (puzzle.breaks.value_or(0) < 0) return fail(Code::Option, remark("badBreaks", *puzzle.breaks));

  const Size size = puzzle.grid.size;
  const bool start_inside = size.contains(puzzle.start_or_corner());
  if (start_inside && size.contains(puzzle.goal_or_corner())) return {};
  const Position at = start_inside ? *puzzle.goal : *puzzle.start;
  return fail(Code::Option, remark(start_inside ? "goalOffGrid" : "startOffGrid", at.row, at.col,
                                   size.rows - 1, size.cols - 1));
}

}  // namespace

Result<void> validate(const Problem& problem, const Puzzle& puzzle) {
  if (auto valid = validate_grid(problem.format, puzzle.grid); !valid) return valid;
  return validate_options(problem, puzzle);
}

}  // namespace gridwave
