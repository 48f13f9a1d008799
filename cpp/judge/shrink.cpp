#include "judge/shrink.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "problems/constraints.hpp"
#include "problems/inputs.hpp"

namespace gridwave::judge {
namespace {

// Some neighbouring rows, or columns.
struct Band {
  int first = 0;
  int width = 0;

  bool holds(int line) const { return line >= first && line < first + width; }
  // Where a line ends up once the band is cut out of `count` lines. One inside it goes to its edge.
  int after_cut(int line, int count) const {
    return std::min(line - std::clamp(line - first, 0, width), count - width - 1);
  }
};

struct Step {
  Band rows;
  Band cols;
  // Clear the block where the two bands cross, instead of cutting them out.
  bool clears = false;
  int fewer_breaks = 0;
};

// Up to `most` bands of one width, spread evenly from the first line to the last.
std::vector<Band> bands(int lines, int width, int most) {
  const int count = std::min((lines + width - 1) / width, most);
  const int last = std::max(lines - width, 0);
  std::vector<Band> spread(count);
  for (int at = 0; at < count; ++at) {
    spread[at] = {.first = last * at / std::max(count - 1, 1), .width = width};
  }
  return spread;
}

// Each step costs a run of the user's program, so a large grid gets only a sample of them.
std::vector<Step> steps_for(const Grid& grid) {
  const auto [rows, cols] = grid.size;
  const int most = rows * cols <= 1000 ? 32 : 3;
  const int widest = (std::max(rows, cols) + 1) / 2;
  const int breaks = grid.breaks.value_or(0);
  std::vector<Step> steps;
  const auto add_crossings = [&](int width, int most_bands, bool clears) {
    for (const Band across : bands(rows, width, most_bands)) {
      for (const Band down : bands(cols, width, most_bands)) {
        steps.push_back({.rows = across, .cols = down, .clears = clears});
      }
    }
  };
  const auto add_cuts = [&](int width, int fewer) {
    for (const Band band : bands(rows, width, most)) {
      steps.push_back({.rows = band, .fewer_breaks = fewer});
    }
    for (const Band band : bands(cols, width, most)) {
      steps.push_back({.cols = band, .fewer_breaks = fewer});
    }
  };

  for (int width = widest; width > 0; width /= 2) {
    add_cuts(width, 0);
    add_crossings(width, 2, false);
  }
  for (int fewer = breaks - 1; fewer > 0; fewer /= 2) steps.push_back({.fewer_breaks = fewer});
  // A wall may have to get thinner just as the budget gets smaller.
  if (breaks > 1) add_cuts(1, 1);
  for (int width = widest; width > 0; width /= 2) add_crossings(width, most, true);
  // A square stays square only by losing a row and a column at once.
  if (rows == cols) add_crossings(1, std::min(most, 10), false);
  return steps;
}

Grid cleared(const Problem& problem, Grid grid, const Step& step) {
  const std::uint8_t blank = inputs_of(problem).blank(problem);
  for (Cell cell = 0; cell < grid.size.count(); ++cell) {
    const Position at = grid.size.position_of(cell);
    if (step.rows.holds(at.row) && step.cols.holds(at.col)) grid.cells[cell] = blank;
  }
  return grid;
}

Grid cut(const Problem& problem, const Grid& grid, const Step& step) {
  const Size size = grid.size;
  const Size left{.rows = size.rows - step.rows.width, .cols = size.cols - step.cols.width};
  if (left.rows < 1 || left.cols < 1) return grid;

  const auto moved = [&](Position at) {
    return Position{.row = step.rows.after_cut(at.row, size.rows),
                    .col = step.cols.after_cut(at.col, size.cols)};
  };
  Grid rest{.size = left,
            .breaks = grid.breaks.transform([&](int had) { return had - step.fewer_breaks; }),
            .start = grid.start.transform(moved),
            .goal = grid.goal.transform(moved)};
  for (Cell cell = 0; cell < size.count(); ++cell) {
    const Position at = size.position_of(cell);
    if (step.rows.holds(at.row) || step.cols.holds(at.col)) continue;
    rest.cells.push_back(grid.cells[cell]);
  }
  inputs_of(problem).repair(problem, rest);
  return rest;
}

}  // namespace

std::optional<Simpler> simpler(const Problem& problem, const Grid& grid, int from) {
  const std::vector<Step> steps = steps_for(grid);
  for (int at = from; std::cmp_less(at, steps.size()); ++at) {
    const Step& step = steps[at];
    Grid next = step.clears ? cleared(problem, grid, step) : cut(problem, grid, step);
    if (next != grid && within_constraints(problem, next)) {
      return Simpler{.grid = std::move(next), .step = at};
    }
  }
  return std::nullopt;
}

}  // namespace gridwave::judge
