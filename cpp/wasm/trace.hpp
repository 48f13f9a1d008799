#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "search/trace.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {

// Whole costs cross as integers, at half the size.
inline val copy_costs_out(const std::vector<Cost>& costs) {
  const bool whole = std::ranges::all_of(costs, [](Cost cost) { return cost == std::trunc(cost); });
  const val view(emscripten::typed_memory_view(costs.size(), costs.data()));
  return val::global(whole ? "Int32Array" : "Float64Array").new_(view);
}

// The `Trace` of `web/engine/trace.ts`, or undefined.
inline val to_js(const std::optional<Trace>& trace) {
  if (!trace) return val::undefined();
  val arrays = val::object();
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
