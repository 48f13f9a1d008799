#include "wasm/convert.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace gridwave::wasm {
namespace {

std::optional<Position> position_from(const val& pair) {
  if (pair.isUndefined()) return std::nullopt;
  return Position{.row = pair[0].as<int>(), .col = pair[1].as<int>()};
}

// An unknown name gives the value after the last, which `validate` refuses.
std::optional<Algorithm> algorithm_from(const val& name) {
  if (name.isUndefined()) return std::nullopt;
  const auto* const found = std::ranges::find(algorithm_names, name.as<std::string>());
  return static_cast<Algorithm>(found - algorithm_names.begin());
}

}  // namespace

std::string text_from(const val& bytes) {
  std::string text;
  text.resize_and_overwrite(bytes["length"].as<std::size_t>(), [&](char* first, std::size_t size) {
    const auto view = emscripten::typed_memory_view(size, reinterpret_cast<std::uint8_t*>(first));
    val(view).call<void>("set", bytes);
    return size;
  });
  return text;
}

val to_js(std::string_view text) {
  return val(std::string(text));
}

val to_js(Position at) {
  val pair = val::array();
  pair.set(0, at.row);
  pair.set(1, at.col);
  return pair;
}

val to_js(const Grid& grid) {
  val object = val::object();
  object.set("rows", grid.size.rows);
  object.set("cols", grid.size.cols);
  object.set("cells", copy_out(grid.cells));
  if (grid.breaks) object.set("breaks", *grid.breaks);
  if (grid.start) object.set("start", to_js(*grid.start));
  if (grid.goal) object.set("goal", to_js(*grid.goal));
  if (grid.algorithm) {
    object.set("algorithm", to_js(algorithm_names[std::to_underlying(*grid.algorithm)]));
  }
  if (grid.diagonal) object.set("diagonal", *grid.diagonal);
  return object;
}

val to_js(const Message& said) {
  val facts = val::array();
  for (const std::string& text : said.facts) facts.call<void>("push", text);
  val object = val::object();
  object.set("reason", to_js(said.reason));
  object.set("facts", facts);
  return object;
}

val to_js(std::span<const Message> notes) {
  val list = val::array();
  for (const Message& note : notes) list.call<void>("push", to_js(note));
  return list;
}

val to_js(const Error& error) {
  constexpr std::array codes{"empty", "shape", "symbol", "ambiguous", "missing", "limit", "option"};
  val info = to_js(error.message);
  info.set("code", to_js(codes[std::to_underlying(error.code)]));
  if (error.place.line > 0) info.set("line", error.place.line);
  if (error.place.column > 0) info.set("column", error.place.column);
  val outcome = val::object();
  outcome.set("error", info);
  return outcome;
}

Grid grid_from(const val& given) {
  Grid grid = options_from(given);
  grid.size = {.rows = given["rows"].as<int>(), .cols = given["cols"].as<int>()};
  // By way of text, because a build for size would clear a new vector a byte at a time.
  const std::string bytes = text_from(given["cells"]);
  const auto* const first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  grid.cells = std::vector(first, first + bytes.size());
  return grid;
}

Grid options_from(const val& given) {
  const val breaks = given["breaks"];
  const val diagonal = given["diagonal"];
  return {.breaks = breaks.isUndefined() ? std::nullopt : std::optional(breaks.as<int>()),
          .start = position_from(given["start"]),
          .goal = position_from(given["goal"]),
          .algorithm = algorithm_from(given["algorithm"]),
          .diagonal = diagonal.isUndefined() ? std::nullopt : std::optional(diagonal.as<bool>())};
}

}  // namespace gridwave::wasm

// The library's own prints a message first, which would put all of printf in every download.
extern "C" void __cxa_pure_virtual() {  // NOLINT(readability-identifier-naming)
  __builtin_trap();
}
