#include <emscripten/bind.h>

#include <algorithm>
#include <utility>

#include "mistakes/diagnose.hpp"
#include "mistakes/divergence.hpp"
#include "mistakes/gallery.hpp"
#include "mistakes/verdict.hpp"
#include "problems/solve.hpp"
#include "wasm/results.hpp"

namespace gridwave::wasm {
namespace {

template <class Work>
val with_mistake(const std::string& problem_id, const std::string& id, Work work) {
  return with_problem(problem_id, [&](const Problem& problem) {
    const auto mistake = find_mistake(problem, id);
    return mistake ? work(problem, *mistake) : to_js(mistake.error());
  });
}

val describe(Run run, const std::string& excerpt) {
  val object = val::object();
  object.set("output", run.output);
  object.set("excerpt", excerpt);
  object.set("visits", run.visits());
  object.set("capped", run.capped);
  object.set("recursive", run.recursive);
  object.set("queued", run.queued);
  if (run.trace.steps() == 0) return object;
  object.set("trace", to_js(std::move(run.trace)));
  return object;
}

const char* name_of(Divergence::Kind kind) {
  switch (kind) {
    case Divergence::Kind::Only: return "only";
    case Divergence::Kind::Sooner: return "sooner";
    case Divergence::Kind::Again: return "again";
    case Divergence::Kind::Value: return "value";
    case Divergence::Kind::Goal: return "goal";
    case Divergence::Kind::Drop: return "drop";
    case Divergence::Kind::Answer: return "answer";
    case Divergence::Kind::Other: return "other";
  }
  std::unreachable();
}

val describe(const Divergence& found) {
  val object = val::object();
  object.set("kind", name_of(found.kind));
  object.set("step", found.step);
  object.set("cell", found.cell);
  object.set("entry", found.entry);
  object.set("side", found.in_wrong ? "wrong" : "right");
  object.set("onPath", found.on_path);
  object.set("firstDifference", found.first_difference);
  return object;
}

std::string letters_of(const Order& order) {
  std::string letters;
  for (const Position move : order) {
    letters += "UDLR"[std::ranges::find(directions, move) - directions.begin()];
  }
  return letters;
}

// Only what is unusual, so that a link says no more than it must.
val tie_breaks_of(const Match& match) {
  val tie_breaks = val::object();
  if (match.order != directions) tie_breaks.set("order", letters_of(match.order));
  if (match.follows_parents) tie_breaks.set("parents", true);
  return tie_breaks;
}

val side_by_side(Run right, Run wrong, bool harmless) {
  const Misprint misprint = wrong.misprint.value_or(Misprint{});
  val object = val::object();
  object.set("right", describe(std::move(right), misprint.right));
  object.set("wrong", describe(std::move(wrong), misprint.wrong));
  object.set("harmless", harmless);
  return object;
}

val grid_in_gallery(const std::string& problem_id, const std::string& id) {
  return with_mistake(problem_id, id, [](const Problem& problem, const Mistake& mistake) {
    return to_js(gallery_grid(problem, mistake));
  });
}

val compare(const std::string& problem_id, const std::string& id, const val& given,
            const std::string& letters, bool follows_parents) {
  return with_mistake(problem_id, id, [&](const Problem& problem, const Mistake& mistake) {
    const auto orders = all_orders();
    const auto order = std::ranges::find(orders, letters, letters_of);
    if (order == orders.end())
      return to_js(fail(Code::Option, message("notOrder", letters)).error());
    const Grid grid = grid_from(given);
    const auto solution = solve(problem, grid, Wanted::Answer);
    if (!solution) return to_js(solution.error());
    if (!can_try_mistakes(problem, grid)) {
      return side_by_side({.output = solution->output}, {.capped = true}, false);
    }
    const Setup setup{
        .problem = problem, .grid = grid, .order = *order, .follows_parents = follows_parents};
    Run right = run_textbook(setup);
    Run wrong = mistake.run(setup);
    const std::optional<Divergence> found = divergence(right, wrong, mistake.slow);
    const bool harmless = !wrong.capped && accepts(problem, grid, wrong.output, solution->output) &&
                          (!mistake.slow || wrong.visits() <= right.visits());
    val comparison = side_by_side(std::move(right), std::move(wrong), harmless);
    if (found) comparison.set("divergence", describe(*found));
    return comparison;
  });
}

val diagnose_output(const std::string& problem_id, const val& given, const std::string& output) {
  return with_problem(problem_id, [&](const Problem& problem) {
    const auto diagnosis = diagnose(problem, grid_from(given), output);
    if (!diagnosis) return to_js(diagnosis.error());
    val matches = val::array();
    val tie_breaks = val::object();
    for (const Match& match : diagnosis->matches) {
      matches.call<void>("push", to_js(match.id));
      tie_breaks.set(to_js(match.id), tie_breaks_of(match));
    }
    val object = val::object();
    object.set("accepted", diagnosis->accepted);
    object.set("misspaced", diagnosis->misspaced);
    object.set("differing", copy_out(diagnosis->differing));
    object.set("matches", matches);
    object.set("tieBreaks", tie_breaks);
    object.set("untried", diagnosis->untried);
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(mistakes) {
  emscripten::function("galleryGrid", &grid_in_gallery);
  emscripten::function("compare", &compare);
  emscripten::function("diagnose", &diagnose_output);
}

}  // namespace gridwave::wasm
