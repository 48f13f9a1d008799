#include "problems/generate.hpp"

#include <emscripten/bind.h>

#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

val generate_for(const std::string& id, int pattern, int rows, int cols, std::uint32_t seed) {
  return with_problem(id, [&](const Problem& problem) {
    const auto grid =
        generate(problem, static_cast<Pattern>(pattern), {.rows = rows, .cols = cols}, seed);
    return grid ? to_js(*grid) : to_js(grid.error());
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) {
  emscripten::function("generate", &generate_for);
}

}  // namespace gridwave::wasm
