// Run by the build, like `problems.cpp`: the page lists the mistakes without loading their code.
#include <emscripten/bind.h>

#include "mistakes/mistake.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

val mistake_table() {
  val table = val::array();
  for (const Mistake& mistake : mistakes()) {
    val ids = val::array();
    for (const Problem& problem : problems()) {
      if (mistake.applies_to(problem)) ids.call<void>("push", to_js(problem.id));
    }
    val row = val::object();
    row.set("id", to_js(mistake.id));
    row.set("slow", mistake.slow);
    row.set("problems", ids);
    table.call<void>("push", row);
  }
  return table;
}

}  // namespace

EMSCRIPTEN_BINDINGS(mistake_table) {
  emscripten::function("mistakes", &mistake_table);
}

}  // namespace gridwave::wasm
