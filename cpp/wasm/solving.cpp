// What every module has: all that a first answer needs.
#include <emscripten/bind.h>

#include "problems/family.hpp"
#include "problems/solve.hpp"
#include "text/write.hpp"
#include "wasm/reading.hpp"
#include "wasm/results.hpp"

namespace gridwave::wasm {
namespace {

val solve_grid(const std::string& id, const val& given, bool annotated) {
  return with_problem(id, [&](const Problem& problem) {
    const Grid grid = grid_from(given);
    Result<Solution> solution = solve(problem, grid);
    if (!solution) return to_js(solution.error());
    if (annotated) family_of(problem).annotate(problem, grid, solution->fields);
    return to_js(*solution);
  });
}

val trace_grid(const std::string& id, const val& given) {
  return with_problem(id, [&](const Problem& problem) {
    const Grid grid = grid_from(given);
    const Result<void> valid = validate_whole(problem, grid);
    return valid ? to_js(trace(problem, grid)) : to_js(valid.error());
  });
}

val write_output_bytes(const std::string& id, const val& answers) {
  return with_problem(id, [&](const Problem& problem) {
    return as_bytes(write_output(problem.format, strings_from(answers)));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) {
  emscripten::function("solve", &solve_grid);
  emscripten::function("trace", &trace_grid);
  emscripten::function("writeOutput", &write_output_bytes);
  emscripten::function("readLink", &read_bytes<read_link>);
}

}  // namespace gridwave::wasm
