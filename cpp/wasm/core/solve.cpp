#include "problems/solve.hpp"

#include <emscripten/bind.h>

#include "solvers/routes.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

void describe(const Path& path, val& solution) {
  solution.set("path", copy_out(path.cells));
  solution.set("broken", copy_out(path.broken));
  solution.set("distance", copy_out(path.distance));
  if (path.sparing_breaks.empty()) return;
  val sparing = val::object();
  sparing.set("breaks", copy_out(path.sparing_breaks));
  sparing.set("distance", copy_out(path.sparing_distance));
  solution.set("sparing", sparing);
}

void describe(const Regions& regions, val& solution) {
  solution.set("labels", copy_out(regions.labels));
  solution.set("sizes", copy_out(regions.sizes));
  if (!regions.reach.empty()) solution.set("reach", copy_out(regions.reach));
}

void describe(const House& house, val& solution) {
  solution.set("spots", copy_out(house.spots));
  solution.set("totals", copy_out(house.totals));
}

// `Found` in `web/engine/answer.ts`.
val found_by(const Solution& solution) {
  const std::string& output = solution.output;
  val found = val::object();
  // As bytes, since embind would look at each character of a string, and there can be millions.
  found.set("output",
            val(emscripten::typed_memory_view(output.size(), output.data())).call<val>("slice"));
  found.set("remarks", to_js(solution.notes));
  std::visit([&](const auto& picture) { describe(picture, found); }, solution.found);
  return found;
}

val solve_grid(const std::string& id, const val& grid) {
  return with_problem(id, [&](const Problem& problem) {
    const Result<Solution> solution = solve(problem, puzzle_from(grid));
    return solution ? found_by(*solution) : to_js(solution.error());
  });
}

// The solution if it takes one slice; otherwise the count of slices, for `sumHouse`.
val begin_slices(const std::string& id, const val& grid) {
  return with_problem(id, [&](const Problem& problem) {
    const Puzzle puzzle = puzzle_from(grid);
    const Result<Town> town = begin_house(problem, puzzle);
    if (!town) return to_js(town.error());
    const int slices = count_slices(*town);
    return slices > 1 ? val(slices) : found_by(finish_house(problem, puzzle, sum_moves(*town)));
  });
}

val sum_slice(const val& grid, int index, int count) {
  return copy_out(sum_moves(survey(puzzle_from(grid).grid), {.index = index, .count = count}));
}

val finish_slices(const std::string& id, const val& grid, const val& totals) {
  return with_problem(id, [&](const Problem& problem) {
    return found_by(finish_house(problem, puzzle_from(grid), copy_in<double>(totals)));
  });
}

val inspect_land(const val& grid, Cell cell, int most_routes) {
  const Grid town = puzzle_from(grid).grid;
  const Routes routes = find_routes(town, town.size.position_of(cell), most_routes);
  val nearest = val::array();
  for (const auto& route : routes.nearest) nearest.call<void>("push", copy_out(route));
  val inspected = val::object();
  inspected.set("buildings", copy_out(routes.buildings));
  inspected.set("moves", copy_out(routes.moves));
  inspected.set("routes", nearest);
  return inspected;
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) {
  emscripten::function("solve", &solve_grid);
  emscripten::function("beginHouse", &begin_slices);
  emscripten::function("sumHouse", &sum_slice);
  emscripten::function("finishHouse", &finish_slices);
  emscripten::function("inspectLand", &inspect_land);
}

}  // namespace gridwave::wasm
