#include <array>

#include "families/families.hpp"
#include "families/path/depth_first.hpp"
#include "families/path/wrong.hpp"
#include "mistakes/wrong_moves.hpp"
#include "mistakes/wrong_routes.hpp"

namespace gridwave::path {
namespace {

using namespace wrong;

bool breaks_walls(const Problem& problem) {
  return problem.breaks_walls();
}

bool breaks_one_wall(const Problem& problem) {
  return problem.breaks == 1 && !problem.format.has_budget;
}

bool allows_one_cell(const Problem& problem) {
  return problem.judge.min_side * problem.judge.min_cells == 1;
}

bool may_print_minus_one(const Problem& problem) {
  return prints<Output::Cells, Output::Moves>(problem) && !problem.judge.has_path;
}

constexpr auto table = std::to_array<Mistake>({
    {.id = "flat-visited",
     .applies_to = breaks_walls,
     .run = perform<FlatVisited<PathSearch>>,
     .drawings = "..##./#..#.",
     .depends_on_order = true},
    {.id = "break-when-stuck",
     .applies_to = breaks_walls,
     .run = perform<BreakWhenStuck>,
     .drawings = ".#../.##.",
     .depends_on_order = true},
    {.id = "moves-not-cells",
     .applies_to = prints<Output::Cells>,
     .run = perform<MovesNotCells<PathSearch>>,
     .drawings = ". .. ../.."},
    {.id = "cells-not-moves",
     .applies_to = prints<Output::Moves, Output::Directions>,
     .run = perform<CellsNotMoves<PathSearch>>,
     .drawings = ". .."},
    {.id = "path-backwards",
     .applies_to = prints<Output::Directions>,
     .run = perform<PathBackwards>,
     .drawings = ".#/.."},
    {.id = "start-is-goal",
     .applies_to = allows_one_cell,
     .run = perform<StartIsGoal<PathSearch>>,
     .drawings = "."},
    {.id = "zero-for-no-path",
     .applies_to = may_print_minus_one,
     .run = perform<ZeroForNoPath>,
     .drawings = ".#. .##."},
    {.id = "dfs-first-path",
     .run = perform<DepthFirst>,
     .drawings = ".../.B./..A ...#/...#/##.. ...../...../....#/..#..",
     .depends_on_order = true},
    {.id = "dfs-memo",
     .run = perform<MemoisedDepthFirst>,
     .drawings = "..../#.../##../..##/.#.#/.... ..#B..#/.A.#.../.#.#.../......# "
                 ".#..../....#./.#.#../....../...#..",
     .depends_on_order = true},
    {.id = "right-and-down-only",
     .run = perform<RightAndDownOnly<PathSearch>>,
     .drawings = "BA .#.../...#. .##.../#...#."},
    {.id = "rows-cols-swapped",
     .applies_to = allows_oblongs,
     .run = perform<RowsColsSwapped<PathSearch>>,
     .drawings = ".. .../..."},
    {.id = "bfs-per-wall",
     .applies_to = breaks_one_wall,
     .run = perform<PathPerWall>,
     .drawings = ".........../.#.#.#.#.#./.........../.#.#.#.#.#./.........../.#.#.#.#.#./"
                 ".........../.#.#.#.#.#./.........../.#.#.#.#.#./...........",
     .slow = true},
    {.id = "mark-on-pop",
     .run = perform<MarkOnPop<PathSearch>>,
     .drawings = "...../...../...../...../.....",
     .slow = true},
    {.id = "backtracking",
     .run = perform<Backtracking>,
     .drawings = "..../..../..../....",
     .slow = true},
});

}  // namespace

MistakeTable mistakes() {
  return {.textbook = perform<PathSearch>, .mistakes = table};
}

}  // namespace gridwave::path
