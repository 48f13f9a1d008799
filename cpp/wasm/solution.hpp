#pragma once

#include <variant>

#include "problems/solution.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {

inline val copy_out(double number) {
  return val(number);
}

// `Found` in `web/engine/bindings.ts`.
inline val to_js(const Solution& solution) {
  const std::string& output = solution.output;
  val found = val::object();
  // As bytes, since embind would look at each character of a string, and there can be millions.
  found.set("output",
            val(emscripten::typed_memory_view(output.size(), output.data())).call<val>("slice"));
  found.set("messages", to_js(solution.notes));
  for (const auto& [name, numbers] : solution.fields) {
    const std::size_t dot = name.find('.');
    val owner = found;
    if (dot != std::string_view::npos) {
      const val outer = to_js(name.substr(0, dot));
      if (found[outer].isUndefined()) found.set(outer, val::object());
      owner = found[outer];
    }
    owner.set(to_js(name.substr(dot + 1)),
              std::visit([](const auto& held) { return copy_out(held); }, numbers));
  }
  return found;
}

}  // namespace gridwave::wasm
