// What the house has beside `solve`: a long search in slices, and one cell's routes.
#include "families/house/house.hpp"

#include <emscripten/bind.h>

#include "problems/solve.hpp"
#include "solvers/routes.hpp"
#include "wasm/results.hpp"

namespace gridwave::wasm {
namespace {

val solution_of(const Problem& problem, const Grid& grid, Totals totals) {
  return to_js(with_size(problem, grid.size, house::finish(grid, std::move(totals))));
}

// The solution if it takes one slice; otherwise the count of slices, for `sumHouse`.
val begin_slices(const std::string& id, const val& given) {
  return with_problem(id, [&](const Problem& problem) {
    const Grid grid = grid_from(given);
    if (const auto valid = validate(problem, grid); !valid) return to_js(valid.error());
    const Result<Town> town = house::begin(grid);
    if (!town) return to_js(town.error());
    const int slices = count_slices(*town);
    return slices > 1 ? val(slices) : solution_of(problem, grid, sum_moves(*town));
  });
}

val sum_slice(const val& given, int index, int count) {
  return copy_out(sum_moves(town_of(grid_from(given)), {.index = index, .count = count}));
}

val finish_slices(const std::string& id, const val& given, const val& sums) {
  return with_problem(id, [&](const Problem& problem) {
    auto parts = emscripten::convertJSArrayToNumberVector<double>(sums);
    return solution_of(problem, grid_from(given), totals_of_parts(std::move(parts)));
  });
}

val inspect_land(const val& given, Cell cell, int most_routes) {
  const Grid town = grid_from(given);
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

EMSCRIPTEN_BINDINGS(house) {
  emscripten::function("beginHouse", &begin_slices);
  emscripten::function("sumHouse", &sum_slice);
  emscripten::function("finishHouse", &finish_slices);
  emscripten::function("inspectLand", &inspect_land);
}

}  // namespace gridwave::wasm
