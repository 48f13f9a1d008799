#include <emscripten/bind.h>

#include "text/write.hpp"
#include "wasm/reading.hpp"

namespace gridwave::wasm {
namespace {

val write_output_bytes(const std::string& id, const val& answers) {
  return with_problem(id, [&](const Problem& problem) {
    return as_bytes(write_output(problem.format, strings_from(answers)));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(output) {
  emscripten::function("writeOutput", &write_output_bytes);
}

}  // namespace gridwave::wasm
