#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <variant>
#include <vector>

#include "problems/solution.hpp"
#include "search/trace.hpp"
#include "wasm/convert.hpp"

// Solutions and traces, as JavaScript objects.
namespace gridwave::wasm {

inline val copy_out(double number) {
  return val(number);
}

inline val to_js(const Fields& fields) {
  val object = val::object();
  for (const auto& [name, numbers] : fields.all) {
    const std::size_t dot = name.find('.');
    val owner = object;
    if (dot != std::string_view::npos) {
      const val outer = to_js(name.substr(0, dot));
      if (object[outer].isUndefined()) object.set(outer, val::object());
      owner = object[outer];
    }
    owner.set(to_js(name.substr(dot + 1)),
              std::visit([](const auto& held) { return copy_out(held); }, numbers));
  }
  return object;
}

// `Found` in `web/engine/types.ts`.
inline val to_js(const Solution& solution) {
  val found = val::object();
  found.set("output", as_bytes(solution.output));
  found.set("messages", to_js(solution.notes));
  found.set("rows", solution.size.rows);
  found.set("cols", solution.size.cols);
  found.set("fields", to_js(solution.fields));
  return found;
}

// Whole costs cross as integers, at half the size.
inline val copy_costs_out(const std::vector<Cost>& costs) {
  const bool whole = std::ranges::all_of(costs, [](Cost cost) { return cost == std::trunc(cost); });
  const val view(emscripten::typed_memory_view(costs.size(), costs.data()));
  return val::global(whole ? "Int32Array" : "Float64Array").new_(view);
}

// The `Trace` of `web/engine/trace.ts`, or undefined.
inline val to_js(const std::optional<Trace>& trace) {
  if (!trace) return val::undefined();
  val arrays = to_js(trace->fields);
  arrays.set("cell", copy_out(trace->cell));
  arrays.set("layer", copy_out(trace->layer));
  arrays.set("cost", copy_costs_out(trace->cost));
  arrays.set("parent", copy_out(trace->parent));
  arrays.set("leftAt", copy_out(trace->left_at));
  arrays.set("order", copy_out(trace->order));
  arrays.set("action", copy_out(trace->action));
  arrays.set("subject", copy_out(trace->subject));
  arrays.set("value", copy_out(trace->value));
  arrays.set("taken", copy_out(trace->taken));
  arrays.set("joined", copy_out(trace->joined));
  arrays.set("levels", copy_out(trace->levels));
  return arrays;
}

}  // namespace gridwave::wasm
