#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "problems/problem.hpp"

// Values on their way across embind. Arrays are copied whole, in both directions.
namespace gridwave::wasm {

using emscripten::val;

// A typed array that JavaScript owns. A mere view would go empty when the memory grows.
template <class Number>
val copy_out(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

// Long text crosses as UTF-8 bytes, because embind converts a string one character at a time.
std::string text_from(const val& bytes);

inline val as_bytes(std::string_view text) {
  return val(emscripten::typed_memory_view(text.size(), text.data())).call<val>("slice");
}

val to_js(std::string_view text);
val to_js(Position at);
val to_js(const Grid& grid);
val to_js(const Message& said);
val to_js(std::span<const Message> notes);

// `{ error }`, which `web/engine/call.ts` throws as a GridError.
val to_js(const Error& error);

// A `Grid` whose fields have the right types; their values are the caller's to check.
Grid grid_from(const val& given);
// The same with no size and no cells.
Grid options_from(const val& given);

inline std::vector<Grid> grids_from(const val& array) {
  std::vector<Grid> grids(array["length"].as<std::size_t>());
  for (std::size_t at = 0; at < grids.size(); ++at) grids[at] = grid_from(array[at]);
  return grids;
}

// Calls `work(problem)` for the problem with this id.
template <class Work>
val with_problem(const std::string& id, Work work) {
  const auto problem = find_problem(id);
  return problem ? val(work(**problem)) : to_js(problem.error());
}

}  // namespace gridwave::wasm
