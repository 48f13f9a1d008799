#pragma once

#include "problems/read.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {

inline std::vector<std::string> strings_from(const val& array) {
  std::vector<std::string> strings(array["length"].as<std::size_t>());
  for (std::size_t at = 0; at < strings.size(); ++at) strings[at] = array[at].as<std::string>();
  return strings;
}

inline Supplied supplied_by(const val& options) {
  const auto has = [&](const char* name) { return !options[name].isUndefined(); };
  return {.breaks = has("breaks"), .start = has("start"), .goal = has("goal")};
}

// `Parsed` in `web/engine/read.ts`.
inline val describe(const Reading& reading) {
  val cases = val::array();
  for (const Grid& grid : reading.cases) cases.call<void>("push", to_js(grid));
  val input = val::object();
  input.set("cases", cases);
  input.set("messages", to_js(reading.notes));
  input.set("after", as_bytes(reading.after));
  return input;
}

// The binding of a module's `read`, for that module's reader.
template <Result<Reading> (*Reader)(const Problem&, std::string_view, Supplied)>
val read_bytes(const std::string& id, const val& bytes, const val& options) {
  return with_problem(id, [&](const Problem& problem) {
    const std::string text = text_from(bytes);
    const auto reading = Reader(problem, text, supplied_by(options));
    return reading ? describe(*reading) : to_js(reading.error());
  });
}

}  // namespace gridwave::wasm
