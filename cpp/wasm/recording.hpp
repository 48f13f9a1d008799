#pragma once

#include <optional>

#include "search/recording.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {

// The `Recording` of `web/engine/recording.ts`, or undefined.
inline val to_js(const std::optional<Recording>& recording) {
  if (!recording) return val::undefined();
  val arrays = val::object();
  arrays.set("cell", copy_out(recording->cell));
  arrays.set("layer", copy_out(recording->layer));
  arrays.set("depth", copy_out(recording->depth));
  arrays.set("parent", copy_out(recording->parent));
  arrays.set("action", copy_out(recording->action));
  arrays.set("subject", copy_out(recording->subject));
  arrays.set("value", copy_out(recording->value));
  arrays.set("taken", copy_out(recording->taken));
  arrays.set("joined", copy_out(recording->joined));
  arrays.set("levels", copy_out(recording->levels));
  return arrays;
}

}  // namespace gridwave::wasm
