#include "problems/solve.hpp"

#include <emscripten/bind.h>

#include "wasm/solution.hpp"
#include "wasm/trace.hpp"

namespace gridwave::wasm {
namespace {

val solve_grid(const std::string& id, const val& given) {
  return with_problem(id, [&](const Problem& problem) {
    const Result<Solution> solution = solve(problem, grid_from(given));
    return solution ? to_js(*solution) : to_js(solution.error());
  });
}

val trace_grid(const std::string& id, const val& given) {
  return with_problem(id, [&](const Problem& problem) {
    const Grid grid = grid_from(given);
    const Result<void> valid = validate_whole(problem, grid);
    return valid ? to_js(trace(problem, grid)) : to_js(valid.error());
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) {
  emscripten::function("solve", &solve_grid);
  emscripten::function("trace", &trace_grid);
}

}  // namespace gridwave::wasm
