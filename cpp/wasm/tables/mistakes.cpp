// Run by the build, like `problems.cpp`: the page lists the mistakes without loading their code.
#include <emscripten/bind.h>

#include <algorithm>
#include <ranges>
#include <vector>

#include "mistakes/mistake.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

// Each mistake once, though families share some, in an order that keeps every problem's own.
std::vector<Mistake> all_mistakes() {
  std::vector<Mistake> all;
  for (const Problem& problem : problems()) {
    auto next = all.end();
    for (const Mistake& mistake : std::views::reverse(mistake_table_of(problem).mistakes)) {
      const auto known = std::ranges::find(all, mistake.id, &Mistake::id);
      next = known == all.end() ? all.insert(next, mistake) : known;
    }
  }
  return all;
}

val mistake_table() {
  val table = val::array();
  for (const Mistake& mistake : all_mistakes()) {
    val ids = val::array();
    for (const Problem& problem : problems()) {
      if (find_mistake(problem, mistake.id)) ids.call<void>("push", to_js(problem.id));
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
