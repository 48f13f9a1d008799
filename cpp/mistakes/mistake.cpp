#include "mistakes/mistake.hpp"

#include <array>

#include "grid/limits.hpp"
#include "mistakes/depth_first.hpp"
#include "mistakes/wrong_houses.hpp"
#include "mistakes/wrong_paths.hpp"
#include "mistakes/wrong_regions.hpp"
#include "mistakes/wrong_steps.hpp"

namespace gridwave {
namespace {

using namespace wrong;

template <Output... wanted>
bool prints(const Problem& problem) {
  return ((problem.output == wanted) || ...);
}

template <Solver... wanted>
bool solves(const Problem& problem) {
  return ((problem.solver == wanted) || ...);
}

bool breaks_walls(const Problem& problem) {
  return problem.breaks > 0 || problem.format.has_budget;
}

bool opens_a_wall(const Problem& problem) {
  return problem.opens_a_wall();
}

bool picks_one_wall(const Problem& problem) {
  return problem.opens_a_wall() || (problem.breaks == 1 && !problem.format.has_budget);
}

bool measures_regions(const Problem& problem) {
  return problem.solver == Solver::Regions && problem.output != Output::Count;
}

bool tolerates_duplicates(const Problem& problem) {
  return problem.solver == Solver::Path || problem.output == Output::Count;
}

bool allows_one_cell_path(const Problem& problem) {
  return problem.solver == Solver::Path && problem.judge.min_side * problem.judge.min_cells == 1;
}

bool may_print_minus_one(const Problem& problem) {
  return prints<Output::Cells, Output::Moves>(problem) && !problem.judge.has_path;
}

bool allows_oblongs(const Problem& problem) {
  return !problem.judge.square;
}

template <template <class> class Wrong>
constexpr auto on_paths_or_regions = perform_by_solver<Wrong<PathSearch>, Wrong<RegionSearch>>;

// The gallery shows them in this order: a problem's own first, then the general, then the slow.
constexpr auto classics = std::to_array<Mistake>({
    {.id = "flat-visited",
     .applies_to = breaks_walls,
     .run = perform<FlatVisited>,
     .depends_on_order = true},
    {.id = "break-when-stuck",
     .applies_to = breaks_walls,
     .run = perform<BreakWhenStuck>,
     .depends_on_order = true},
    {.id = "moves-not-cells", .applies_to = prints<Output::Cells>, .run = perform<MovesNotCells>},
    {.id = "cells-not-moves",
     .applies_to = prints<Output::Moves, Output::Directions>,
     .run = perform<CellsNotMoves>},
    {.id = "path-backwards",
     .applies_to = prints<Output::Directions>,
     .run = perform<PathBackwards>},
    {.id = "start-is-goal", .applies_to = allows_one_cell_path, .run = perform<StartIsGoal>},
    {.id = "zero-for-no-path", .applies_to = may_print_minus_one, .run = perform<ZeroForNoPath>},
    {.id = "dfs-first-path",
     .applies_to = solves<Solver::Path>,
     .run = perform<DepthFirst>,
     .depends_on_order = true},
    {.id = "dfs-memo",
     .applies_to = solves<Solver::Path>,
     .run = perform<MemoisedDepthFirst>,
     .depends_on_order = true},

    {.id = "counted-twice", .applies_to = opens_a_wall, .run = perform<CountedTwice>},
    {.id = "same-size-merged", .applies_to = opens_a_wall, .run = perform<SameSizeMerged>},
    {.id = "wall-not-counted", .applies_to = opens_a_wall, .run = perform<WallNotCounted>},
    {.id = "no-mod", .applies_to = prints<Output::WallDigits>, .run = perform<NoMod>},
    {.id = "mod-in-place", .applies_to = prints<Output::WallDigits>, .run = perform<ModInPlace>},
    {.id = "all-land", .applies_to = prints<Output::LargestJoined>, .run = perform<AllLand>},
    {.id = "sizes-unsorted",
     .applies_to = prints<Output::SortedSizes>,
     .run = perform<SizesUnsorted>},
    {.id = "diagonal-neighbours",
     .applies_to = solves<Solver::Regions>,
     .run = perform<DiagonalNeighbours>},
    {.id = "start-not-marked", .applies_to = measures_regions, .run = perform<StartNotMarked>},
    {.id = "duplicates-in-queue",
     .applies_to = measures_regions,
     .run = perform<MarkOnPop<RegionSearch>>},

    {.id = "manhattan", .applies_to = solves<Solver::House>, .run = perform<Manhattan>},
    {.id = "unreached-building",
     .applies_to = solves<Solver::House>,
     .run = perform<UnreachedBuilding>},
    {.id = "through-buildings",
     .applies_to = solves<Solver::House>,
     .run = perform<ThroughBuildings>},
    {.id = "visited-not-reset",
     .applies_to = solves<Solver::House>,
     .run = perform<VisitedNotReset>},

    {.id = "right-and-down-only",
     .applies_to = solves<Solver::Path, Solver::Regions>,
     .run = on_paths_or_regions<RightAndDownOnly>},
    {.id = "rows-cols-swapped",
     .applies_to = allows_oblongs,
     .run = perform_by_solver<RowsColsSwapped<PathSearch>, RowsColsSwapped<RegionSearch>,
                              RowsColsSwapped<HouseSearch>>},

    {.id = "bfs-per-wall",
     .applies_to = picks_one_wall,
     .run = perform_by_solver<PathPerWall, FloodPerWall>,
     .slow = true},
    {.id = "mark-on-pop",
     .applies_to = tolerates_duplicates,
     .run = on_paths_or_regions<MarkOnPop>,
     .slow = true},
    {.id = "backtracking",
     .applies_to = solves<Solver::Path>,
     .run = perform<Backtracking>,
     .slow = true},
});

}  // namespace

std::span<const Mistake> mistakes() {
  return classics;
}

Result<const Mistake*> find_mistake(const Problem& problem, std::string_view id) {
  std::string known;
  for (const Mistake& mistake : classics) {
    if (!mistake.applies_to(problem)) continue;
    if (mistake.id == id) return &mistake;
    known.append(known.empty() ? "" : ", ").append(mistake.id);
  }
  return fail(Code::Option, remark("unknownMistake", id, problem.id, known));
}

bool can_try_mistakes(const Problem& problem, const Puzzle& puzzle) {
  return most_entries(problem, puzzle) <= limits::recorded_entries;
}

}  // namespace gridwave
