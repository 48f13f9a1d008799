// Text crosses as UTF-8 bytes, because embind converts a string one character at a time.
#include "problems/read.hpp"

#include <emscripten/bind.h>

#include "problems/solve.hpp"
#include "text/write.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

val read_bytes(const std::string& id, const val& bytes, bool breaks, bool start, bool goal) {
  return with_problem(id, [&](const Problem& problem) {
    const auto text = copy_in<std::uint8_t>(bytes);
    const auto reading = read(problem, {reinterpret_cast<const char*>(text.data()), text.size()},
                              {.breaks = breaks, .start = start, .goal = goal});
    if (!reading) return to_js(reading.error());
    val outcome = val::object();
    outcome.set("grid", to_js(reading->puzzle));
    outcome.set("remarks", to_js(reading->notes));
    return outcome;
  });
}

val write_bytes(const std::string& id, const val& grid, int notation) {
  return with_problem(id, [&](const Problem& problem) {
    const Puzzle puzzle = puzzle_from(grid);
    if (const auto valid = validate(problem, puzzle); !valid) return to_js(valid.error());
    const std::string text = write(problem.format, puzzle, static_cast<Notation>(notation));
    return val(emscripten::typed_memory_view(text.size(), text.data())).call<val>("slice");
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(read) {
  emscripten::function("read", &read_bytes);
  emscripten::function("write", &write_bytes);
}

}  // namespace gridwave::wasm
