#include "text/write.hpp"

#include <emscripten/bind.h>

#include "problems/validate.hpp"
#include "wasm/reading.hpp"

namespace gridwave::wasm {
namespace {

val write_bytes(const std::string& id, const val& grids, int notation) {
  return with_problem(id, [&](const Problem& problem) {
    std::vector<Grid> cases(grids["length"].as<std::size_t>());
    for (std::size_t at = 0; at < cases.size(); ++at) {
      cases[at] = grid_from(grids[at]);
      if (const auto valid = validate(problem, cases[at]); !valid) return to_js(valid.error());
    }
    return as_bytes(write(schema_of(problem), cases, static_cast<Notation>(notation)));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(write) {
  emscripten::function("write", &write_bytes);
}

}  // namespace gridwave::wasm
