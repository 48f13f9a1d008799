#include "text/write.hpp"

#include <emscripten/bind.h>

#include "problems/validate.hpp"
#include "wasm/reading.hpp"

namespace gridwave::wasm {
namespace {

val write_bytes(const std::string& id, const val& grids, int notation) {
  return with_problem(id, [&](const Problem& problem) {
    const std::vector<Grid> cases = grids_from(grids);
    for (const Grid& grid : cases) {
      if (const auto valid = validate(problem, grid); !valid) return to_js(valid.error());
    }
    return as_bytes(write(schema_of(problem), cases, static_cast<Notation>(notation)));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(write) {
  emscripten::function("write", &write_bytes);
}

}  // namespace gridwave::wasm
