// What `gridwave check` asks of C++. No page downloads this module.
#include <emscripten/bind.h>

#include <string>

#include "judge/shrink.hpp"
#include "judge/trial.hpp"
#include "mistakes/verdict.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

void append(val& list, std::string_view stage, const std::vector<judge::Trial>& trials) {
  for (const judge::Trial& trial : trials) {
    val entry = val::object();
    entry.set("stage", to_js(stage));
    entry.set("name", to_js(trial.name));
    entry.set("grid", to_js(trial.puzzle));
    list.call<void>("push", entry);
  }
}

val all_trials(const std::string& id, std::uint32_t seed, int runs) {
  return with_problem(id, [&](const Problem& problem) {
    val list = val::array();
    append(list, "edges", judge::edge_trials(problem));
    append(list, "gallery", judge::gallery_trials(problem));
    append(list, "seeded", judge::seeded_trials(problem, seed, runs));
    append(list, "largest", judge::largest_trials(problem, seed));
    return list;
  });
}

val accepts_output(const std::string& id, const val& grid, const std::string& output) {
  return with_problem(
      id, [&](const Problem& problem) { return accepts(problem, puzzle_from(grid), output); });
}

val simpler_grid(const std::string& id, const val& grid, int from) {
  return with_problem(id, [&](const Problem& problem) {
    const auto next = judge::simpler(problem, puzzle_from(grid), from);
    if (!next) return val::undefined();
    val found = val::object();
    found.set("grid", to_js(next->puzzle));
    found.set("step", next->step);
    return found;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("trials", &all_trials);
  emscripten::function("accepts", &accepts_output);
  emscripten::function("simpler", &simpler_grid);
}

}  // namespace gridwave::wasm
