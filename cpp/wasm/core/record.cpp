#include "problems/record.hpp"

#include <emscripten/bind.h>

#include "problems/solve.hpp"
#include "wasm/recording.hpp"

namespace gridwave::wasm {
namespace {

val record_grid(const std::string& id, const val& grid) {
  return with_problem(id, [&](const Problem& problem) {
    const Puzzle puzzle = puzzle_from(grid);
    const Result<void> valid = validate(problem, puzzle);
    return valid ? to_js(record(problem, puzzle)) : to_js(valid.error());
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(record) {
  emscripten::function("record", &record_grid);
}

}  // namespace gridwave::wasm
