#include "wasm/convert.hpp"

#include <array>
#include <string>
#include <utility>

namespace gridwave::wasm {
namespace {

std::optional<Position> position_from(const val& pair) {
  if (pair.isUndefined()) return std::nullopt;
  return Position{.row = pair[0].as<int>(), .col = pair[1].as<int>()};
}

}  // namespace

val to_js(std::string_view text) {
  return val(std::string(text));
}

val to_js(Position at) {
  val pair = val::array();
  pair.set(0, at.row);
  pair.set(1, at.col);
  return pair;
}

val to_js(const Puzzle& puzzle) {
  val grid = val::object();
  grid.set("rows", puzzle.grid.size.rows);
  grid.set("cols", puzzle.grid.size.cols);
  grid.set("cells", copy_out(puzzle.grid.cells));
  if (puzzle.breaks) grid.set("breaks", *puzzle.breaks);
  if (puzzle.start) grid.set("start", to_js(*puzzle.start));
  if (puzzle.goal) grid.set("goal", to_js(*puzzle.goal));
  return grid;
}

val to_js(const Remark& said) {
  val facts = val::array();
  for (const std::string& text : said.facts) facts.call<void>("push", text);
  val object = val::object();
  object.set("reason", to_js(said.reason));
  object.set("facts", facts);
  return object;
}

val to_js(std::span<const Remark> notes) {
  val list = val::array();
  for (const Remark& note : notes) list.call<void>("push", to_js(note));
  return list;
}

val to_js(const Error& error) {
  constexpr std::array codes{"empty", "shape", "symbol", "ambiguous", "missing", "limit", "option"};
  val fault = to_js(error.remark);
  fault.set("code", to_js(codes[std::to_underlying(error.code)]));
  if (error.place.line > 0) fault.set("line", error.place.line);
  if (error.place.column > 0) fault.set("column", error.place.column);
  val outcome = val::object();
  outcome.set("error", fault);
  return outcome;
}

Puzzle puzzle_from(const val& grid) {
  const val breaks = grid["breaks"];
  return {.grid = {.size = {.rows = grid["rows"].as<int>(), .cols = grid["cols"].as<int>()},
                   .cells = copy_in<std::uint8_t>(grid["cells"])},
          .breaks = breaks.isUndefined() ? std::nullopt : std::optional(breaks.as<int>()),
          .start = position_from(grid["start"]),
          .goal = position_from(grid["goal"])};
}

}  // namespace gridwave::wasm
