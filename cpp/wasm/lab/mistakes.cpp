#include <emscripten/bind.h>

#include <utility>

#include "mistakes/diagnose.hpp"
#include "mistakes/mistake.hpp"
#include "mistakes/parting.hpp"
#include "problems/solve.hpp"
#include "wasm/recording.hpp"

namespace gridwave::wasm {
namespace {

template <class Work>
val with_mistake(const std::string& problem_id, const std::string& id, Work work) {
  return with_problem(problem_id, [&](const Problem& problem) {
    const auto mistake = find_mistake(problem, id);
    return mistake ? work(problem, **mistake) : to_js(mistake.error());
  });
}

val describe(Run run) {
  val object = val::object();
  object.set("output", run.output);
  object.set("visits", run.visits());
  object.set("capped", run.capped);
  if (run.recording.steps() > 0) object.set("recording", to_js(std::move(run.recording)));
  return object;
}

val side_by_side(Run right, Run wrong, int step) {
  val object = val::object();
  object.set("right", describe(std::move(right)));
  object.set("wrong", describe(std::move(wrong)));
  object.set("parting", step);
  return object;
}

val gallery_grid(const std::string& problem_id, const std::string& id) {
  return with_mistake(problem_id, id, [](const Problem& problem, const Mistake& mistake) {
    return to_js(gallery_puzzle(problem, mistake));
  });
}

val compare(const std::string& problem_id, const std::string& id, const val& grid) {
  return with_mistake(problem_id, id, [&](const Problem& problem, const Mistake& mistake) {
    const Puzzle puzzle = puzzle_from(grid);
    const auto solution = solve(problem, puzzle);
    if (!solution) return to_js(solution.error());
    if (!can_try_mistakes(problem, puzzle)) {
      return side_by_side({.output = solution->output}, {.capped = true}, none);
    }
    const Attempt attempt{.problem = problem, .puzzle = puzzle};
    Run right = run_textbook(attempt);
    Run wrong = mistake.run(attempt);
    const int step = parting(right, wrong);
    return side_by_side(std::move(right), std::move(wrong), step);
  });
}

val diagnose_output(const std::string& problem_id, const val& grid, const std::string& output) {
  return with_problem(problem_id, [&](const Problem& problem) {
    const auto diagnosis = diagnose(problem, puzzle_from(grid), output);
    if (!diagnosis) return to_js(diagnosis.error());
    val matches = val::array();
    for (const std::string_view id : diagnosis->matches) matches.call<void>("push", to_js(id));
    val object = val::object();
    object.set("accepted", diagnosis->accepted);
    object.set("misspaced", diagnosis->misspaced);
    object.set("differing", copy_out(diagnosis->differing));
    object.set("matches", matches);
    object.set("untried", diagnosis->untried);
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(mistakes) {
  emscripten::function("galleryGrid", &gallery_grid);
  emscripten::function("compare", &compare);
  emscripten::function("diagnose", &diagnose_output);
}

}  // namespace gridwave::wasm
