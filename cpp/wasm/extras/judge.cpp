// What checking a program asks of C++.
#include <emscripten/bind.h>

#include <string>

#include "judge/shrink.hpp"
#include "judge/trial.hpp"
#include "mistakes/diagnose.hpp"
#include "mistakes/verdict.hpp"
#include "problems/constraints.hpp"
#include "problems/family.hpp"
#include "problems/solve.hpp"
#include "wasm/convert.hpp"

namespace gridwave::wasm {
namespace {

val describe(const std::vector<Trial>& trials) {
  val list = val::array();
  for (const Trial& trial : trials) {
    val entry = val::object();
    entry.set("name", to_js(trial.name));
    entry.set("grid", to_js(trial.grid));
    entry.set("heavy", trial.heavy);
    if (trial.transposed) entry.set("transposed", to_js(*trial.transposed));
    list.call<void>("push", entry);
  }
  return list;
}

val trials_of_stage(const std::string& id, const std::string& stage, std::uint32_t seed, int runs,
                    int divisor) {
  return with_problem(id, [&](const Problem& problem) {
    if (stage == "edges") return describe(judge::edge_trials(problem));
    if (stage == "gallery") return describe(judge::gallery_trials(problem));
    if (stage == "seeded") return describe(judge::seeded_trials(problem, seed, runs));
    if (stage == "rules") return describe(judge::rule_trials(problem));
    if (stage == "middle") return describe(judge::middle_trials(problem, seed));
    return describe(judge::largest_trials(problem, seed, divisor));
  });
}

val mistake_predicts(const std::string& id, const std::string& mistake_id, const val& given,
                     const std::string& output) {
  return with_problem(id, [&](const Problem& problem) {
    const auto mistake = find_mistake(problem, mistake_id);
    return mistake && predicts(problem, *mistake, grid_from(given), output);
  });
}

val grid_exposes(const std::string& id, const std::string& mistake_id, const val& given) {
  return with_problem(id, [&](const Problem& problem) {
    const auto mistake = find_mistake(problem, mistake_id);
    return mistake && exposes(problem, *mistake, grid_from(given));
  });
}

val accepts_output(const std::string& id, const val& cases, const val& output, const val& right) {
  return with_problem(id, [&](const Problem& problem) {
    return accepts(problem, grids_from(cases), text_from(output), text_from(right));
  });
}

val likeness_of(const val& output, const val& right) {
  const Likeness found = likeness(text_from(output), text_from(right));
  val object = val::object();
  object.set("sameLines", found.same_lines);
  object.set("asManyLines", found.as_many_lines);
  object.set("sameButForSpacing", found.same_but_for_spacing);
  object.set("holdsAnswer", found.holds_answer);
  return object;
}

val is_allowed(const std::string& id, const val& given) {
  return with_problem(id, [&](const Problem& problem) {
    const Grid grid = grid_from(given);
    return validate(problem, grid).has_value() && within_constraints(problem, grid);
  });
}

val count_states(const std::string& id, const val& given) {
  return with_problem(id, [&](const Problem& problem) {
    const Grid grid = grid_from(given);
    return static_cast<double>(grid.size.count()) * family_of(problem).layers(problem, grid);
  });
}

val simpler_grid(const std::string& id, const val& given, int from) {
  return with_problem(id, [&](const Problem& problem) {
    const auto next = judge::simpler(problem, grid_from(given), from);
    if (!next) return val::undefined();
    val found = val::object();
    found.set("grid", to_js(next->grid));
    found.set("step", next->step);
    return found;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("trials", &trials_of_stage);
  emscripten::function("predicts", &mistake_predicts);
  emscripten::function("exposes", &grid_exposes);
  emscripten::function("accepts", &accepts_output);
  emscripten::function("likeness", &likeness_of);
  emscripten::function("isAllowed", &is_allowed);
  emscripten::function("states", &count_states);
  emscripten::function("simpler", &simpler_grid);
}

}  // namespace gridwave::wasm
