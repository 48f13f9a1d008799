// Run by the build, which turns the table into TypeScript: a problem is described once, in C++.
#include <emscripten/bind.h>

#include <array>
#include <utility>

#include "grid/limits.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

val describe(const Problem& problem) {
  constexpr std::array kinds{"path", "regions", "house"};
  constexpr std::array outputs{"cells", "moves",   "directions",    "wallDigits", "sortedSizes",
                               "count", "largest", "largestJoined", "leastTotal"};
  val row = val::object();
  row.set("id", to_js(problem.id));
  row.set("kind", to_js(kinds[std::to_underlying(problem.solver)]));
  row.set("symbols", to_js(problem.format.symbols));
  row.set("open", int{problem.format.open});
  row.set("output", to_js(outputs[std::to_underlying(problem.output)]));
  row.set("breaks", problem.breaks);
  row.set("hasBudget", problem.format.has_budget);
  row.set("hasEnds", problem.format.has_ends);
  row.set("maxSide", problem.judge.max_side);
  return row;
}

val problem_table() {
  val table = val::array();
  for (const Problem& problem : problems()) table.call<void>("push", describe(problem));
  return table;
}

val limit_table() {
  val table = val::object();
  table.set("side", limits::side);
  table.set("textBytes", static_cast<double>(limits::text_bytes));
  table.set("recordedEntries", limits::recorded_entries);
  return table;
}

}  // namespace

EMSCRIPTEN_BINDINGS(problems) {
  emscripten::function("problems", &problem_table);
  emscripten::function("limits", &limit_table);
}

}  // namespace gridwave::wasm
