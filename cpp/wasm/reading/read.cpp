#include <emscripten/bind.h>

#include "text/paste/posted.hpp"
#include "wasm/reading.hpp"

namespace gridwave::wasm {
namespace {

val read_all_bytes(const std::string& id, const val& bytes, const val& options) {
  return with_problem(id, [&](const Problem& problem) {
    const std::string text = text_from(bytes);
    const auto readings = read_all(problem, text, supplied_by(options));
    if (!readings) return to_js(readings.error());
    val inputs = val::array();
    for (const Reading& reading : *readings) inputs.call<void>("push", describe(reading));
    return inputs;
  });
}

val posted_after(const val& bytes, int cases) {
  val answers = val::array();
  for (const std::string& answer : text::posted_answers(text_from(bytes), cases)) {
    answers.call<void>("push", answer);
  }
  return answers;
}

val read_grid_of_values(const std::string& id, const val& given, const val& values) {
  return with_problem(id, [&](const Problem& problem) {
    const auto grid = read_values(problem, grid_from(given), strings_from(values));
    return grid ? to_js(*grid) : to_js(grid.error());
  });
}

val ids_that_fit(const val& bytes) {
  val ids = val::array();
  for (const Problem* problem : problems_that_fit(text_from(bytes))) {
    ids.call<void>("push", to_js(problem->id));
  }
  return ids;
}

}  // namespace

EMSCRIPTEN_BINDINGS(read) {
  emscripten::function("read", &read_bytes<read>);
  emscripten::function("readAll", &read_all_bytes);
  emscripten::function("postedAnswers", &posted_after);
  emscripten::function("readValues", &read_grid_of_values);
  emscripten::function("problemsThatFit", &ids_that_fit);
}

}  // namespace gridwave::wasm
